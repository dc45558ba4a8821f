#include "ui/gpucluster/gpuclusterform.h"

#include "base/text.h"
#include "ui/gpucluster/settinginput.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "views/drafts/draftsession.h"

#include <QGridLayout>
#include <QToolButton>

namespace claimboard::ui {

GpuClusterForm::GpuClusterForm(views::DraftSession& session, Value manifest)
    : m_given(std::move(manifest))
{
    auto* status = new Banner(this);
    QVBoxLayout* whole = column({status}, space::m);
    setLayout(whole);
    status->showMessage(Tone::Neutral, tr("Reading the cluster's definition of GPUCluster…"));

    views::fetchGpuClusterSchema(session.cluster(), this, [this, status, whole](const Result<Schema>& schema) {
        if (schema) {
            status->hide();
            m_draft = std::make_unique<views::GpuClusterDraft>(*schema, m_given);
            for (const views::SettingSection& section : m_draft->sections())
                addSection(section);
            showDefaults();
        }
        if (!m_entries.empty()) {
            m_entries.front().field->setFocus();
        } else {
            status->showMessage(Tone::Warning, tr("The form has no fields to offer. Write the YAML instead."),
                                schema ? tr("The cluster's definition describes none.") : schema.error().toString());
        }
        whole->addStretch(1);
    });
}

void GpuClusterForm::addSection(const views::SettingSection& section)
{
    const std::size_t index = m_sections.size();
    auto* card = new Card(section.title);
    QToolButton* toggle = iconButton("chevron-down", tr("Show or hide %1").arg(section.title));
    card->addControl(toggle);

    QVBoxLayout* groups = column({}, space::m);
    for (const views::SettingGroup& group : section.groups) {
        if (!group.title.isEmpty()) {
            groups->addWidget(hairline());
            groups->addWidget(new Label(group.title, Type::Strong));
        }
        groups->addLayout(groupLayout(group, section.title));
    }
    if (!section.yamlOnly.isEmpty())
        groups->addWidget(note(tr("Only in the YAML: %1").arg(section.yamlOnly.join(QStringLiteral(", ")))));

    m_sections.push_back({card, widgetOf(groups), toggle});
    card->add(m_sections.back().fields);
    layout()->addWidget(card);
    connect(toggle, &QToolButton::clicked, this,
            [this, index] { setOpen(index, m_sections[index].fields->isHidden()); });
    setOpen(index, index == 0);
}

QLayout* GpuClusterForm::groupLayout(const views::SettingGroup& group, const QString& sectionTitle)
{
    constexpr int across = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(space::m);
    for (int index = 0; index < across; ++index)
        grid->setColumnStretch(index, 1);

    int place = 0;
    for (const views::Setting& setting : group.settings) {
        QStringList trail{sectionTitle, group.title, setting.caption};
        trail.removeAll(QString());
        auto* input = new SettingInput(setting, m_draft->valueOf(setting), trail.join(QStringLiteral(": ")));
        auto* field = new Field(setting.caption, input);
        m_entries.push_back({field, input, m_sections.size()});
        m_marks.add(setting.path, field, [input] { return input->setting().problemWith(input->rows()); });
        connect(input, &SettingInput::edited, this, [this, input] {
            m_draft->setValue(input->setting(), input->setting().valueOf(input->rows()));
            showDefaults();
            emit edited();
        });

        const int span = setting.shape == views::Setting::Shape::Single ? 1 : across;
        place = (place + span - 1) / span * span;
        grid->addWidget(field, place / across, place % across, 1, span);
        place += span;
    }
    return grid;
}

void GpuClusterForm::setOpen(std::size_t section, bool isOpen)
{
    m_sections[section].fields->setVisible(isOpen);
    m_sections[section].toggle->setIcon(icon(isOpen ? "chevron-up" : "chevron-down"));
}

void GpuClusterForm::showDefaults()
{
    for (const Entry& entry : m_entries) {
        const QString text = toQString(m_draft->defaultOf(entry.input->setting()).scalarText());
        entry.input->setPlaceholder(text.isEmpty() ? tr("Not set") : tr("Default: %1").arg(text));
    }
    for (std::size_t index = 0; index < m_sections.size(); ++index) {
        const int count = m_draft->countSetIn(m_draft->sections()[index]);
        m_sections[index].card->setSubtitle(count > 0 ? tr("%n field(s) set", nullptr, count) : tr("Defaults"));
    }
}

std::vector<Problem> GpuClusterForm::showProblems(const std::vector<Problem>& problems, bool isSaving)
{
    const ProblemMarks::Outcome outcome = m_marks.show(problems);
    for (const Entry& entry : m_entries) {
        entry.input->showError(entry.field->error());
        if (!entry.field->error().isEmpty())
            setOpen(entry.section, true);
    }
    if (isSaving && outcome.firstRefused)
        outcome.firstRefused->setFocus();
    return outcome.unplaced;
}

} // namespace claimboard::ui
