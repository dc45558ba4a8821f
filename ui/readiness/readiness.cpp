#include "ui/readiness/readiness.h"

#include "base/text.h"
#include "ui/readiness/gatecommands.h"
#include "ui/readiness/gatedpods.h"
#include "ui/readiness/gatescard.h"
#include "ui/shell/form.h"
#include "ui/shell/registry.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"
#include "views/readiness/gates.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace claimboard::ui {

namespace {

class ReadinessForm : public Form
{
    Q_DECLARE_TR_FUNCTIONS(ReadinessForm)

public:
    ReadinessForm(Value manifest, bool exists)
        : m_manifest(std::move(manifest))
        , m_input(new QLineEdit(toQString(m_manifest["metadata"]["name"].text())))
        , m_name(new Field(tr("Name"), m_input))
    {
        m_input->setReadOnly(exists);
        setLayout(
            column({row({{m_name, 1}, stretch}),
                    note(tr("Save, then list the gates under spec.schedulingGates in the YAML Preview. Each has a "
                            "name, and says whether it is ready."))},
                   space::l));
        connect(m_input, &QLineEdit::textEdited, this, [this](const QString& name) {
            m_manifest.edit("metadata").set("name", name.toStdString());
            m_isTouched = true;
            emit edited();
        });
    }

    Value manifest() const override { return m_manifest; }

    std::vector<Problem> showProblems(const std::vector<Problem>& problems, bool isSaving) override
    {
        m_isTouched |= isSaving || !m_input->text().isEmpty();
        std::vector<Problem> others;
        QString error;
        for (const Problem& problem : problems) {
            if (problem.place.field == u"metadata.name")
                error = problem.message;
            else
                others.push_back(problem);
        }
        m_name->setError(m_isTouched ? error : QString());
        if (isSaving && !error.isEmpty())
            m_input->setFocus();
        return others;
    }

private:
    Value m_manifest;
    QLineEdit* m_input;
    Field* m_name;
    bool m_isTouched = false;
};

} // namespace

void registerReadiness(Registry& registry)
{
    const api::GroupKind kind = api::kind::PodSchedulingReadiness;
    KindEditor& editor = registry.editors[kind];
    editor.form = [](Context&, views::DraftSession& session, const Value& manifest) {
        return new ReadinessForm(manifest, session.baseOf(views::refOf(manifest)) != nullptr);
    };
    editor.written = [](Context& context, cluster::Cluster& cluster, const Value& before, const Value& after) {
        offerToLift(context, cluster, views::refOf(after).ns, views::newlyReadyGates(before, after));
    };
    registry.cards.push_back({kind, DetailCard::Spec, DetailCard::Width::Full,
                              [](Context& context, views::Subject& subject, QWidget* parent) {
                                  return new GatesCard(context, subject, parent);
                              }});
    registry.listSections.emplace(
        kind, [](Context& context, QWidget* parent) { return new GatedPodsSection(context, parent); });
}

} // namespace claimboard::ui
