#include "ui/forms/selectorlist.h"

#include "allocator/devicestate.h"
#include "ui/forms/celedit.h"
#include "ui/forms/manifestform.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/drafts/draftsession.h"
#include "views/forms/claimdraft.h"
#include "views/forms/fieldtexts.h"

namespace claimboard::ui {

namespace {

std::vector<cel::Condition> conditionsOfRows(const QWidget& group)
{
    std::vector<cel::Condition> conditions;
    for (const ConditionRow* conditionRow : group.findChildren<ConditionRow*>())
        conditions.push_back(conditionRow->condition());
    return conditions;
}

QString firstConditionFault(const QWidget& group)
{
    for (const cel::Condition& condition : conditionsOfRows(group)) {
        if (QString fault = views::checkCondition(condition); !fault.isEmpty())
            return fault;
    }
    return {};
}

} // namespace

SelectorList::SelectorList(ManifestForm& form, FieldPath selectors, FieldPath classField)
    : m_form(form)
    , m_selectors(std::move(selectors))
    , m_classField(std::move(classField))
    , m_matches((new Label({}, Type::Caption))->muted())
{
    setLayout(
        column({row({(new Label(tr("Only devices where"), Type::Caption))->muted(), stretch, m_matches})}, space::xs));
    const std::size_t count = form.draft().at(m_selectors).items().size();
    for (std::size_t position = 0; position < count; ++position) {
        const auto conditions = views::conditionsOf(form.draft().at(views::expressionOf(m_selectors, position)));
        if (conditions && !form.showsCel(m_selectors))
            addConditions(position, *conditions);
        else
            addCel(position);
    }
    if (count == 0) {
        hide();
        return;
    }
    connect(&form, &ManifestForm::choicesChanged, this, &SelectorList::countMatches);
    connect(&form.session(), &views::DraftSession::catalogChanged, this, [this] {
        m_counted = {};
        countMatches();
    });
    countMatches();
}

const views::ClassCatalog& SelectorList::devices() const
{
    return m_form.catalog().of(m_form.draft().at(m_classField).text());
}

void SelectorList::addConditions(std::size_t position, const std::vector<cel::Condition>& conditions)
{
    const FieldPath expression = views::expressionOf(m_selectors, position);
    QWidget* group = widgetOf(column({}, space::xs));
    Label* line = problemLine();
    m_form.marks().add(m_selectors.child(position), group, line, [group] { return firstConditionFault(*group); });

    for (std::size_t index = 0; index < conditions.size(); ++index) {
        QWidget* remover = m_form.iconAction("x", tr("Remove condition"), [this, group, expression, position, index] {
            std::vector<cel::Condition> rest = conditionsOfRows(*group);
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
            if (rest.empty())
                m_form.draft().remove(m_selectors.child(position));
            else
                m_form.draft().set(expression, cel::toCel(rest));
            return expression.child(index);
        });
        auto* conditionRow = new ConditionRow(
            conditions[index], [this]() -> const auto& { return devices(); }, remover);
        connect(&m_form, &ManifestForm::choicesChanged, conditionRow, &ConditionRow::updateChoices);
        connect(conditionRow, &ConditionRow::edited, this, [this, group, expression] {
            m_form.draft().set(expression, cel::toCel(conditionsOfRows(*group)));
            m_form.noteEdit(expression);
        });
        m_form.marks().add(expression.child(index), conditionRow, nullptr);
        group->layout()->addWidget(conditionRow);
    }
    group->setFocusProxy(group->findChild<ConditionRow*>());
    group->layout()->addWidget(line);
    layout()->addWidget(group);
}

void SelectorList::addCel(std::size_t position)
{
    const FieldPath expression = views::expressionOf(m_selectors, position);
    auto* edit = new CelEdit(
        m_form.textAt(expression), [this]() -> const auto& { return devices(); }, m_form.release());
    connect(edit, &CelEdit::textChanged, this, [this, edit, expression] {
        m_form.draft().set(expression, edit->toPlainText().toStdString());
        m_form.noteEdit(expression);
    });
    // A change of class may add guards.
    connect(&m_form, &ManifestForm::choicesChanged, edit,
            [this, edit, expression, known = m_form.textAt(expression)]() mutable {
                const QString text = m_form.textAt(expression);
                if (std::exchange(known, text) != text && text != edit->toPlainText() && edit->isVisible())
                    edit->setPlainText(text);
            });
    Label* line = problemLine();
    m_form.marks().add(m_selectors.child(position), edit, line,
                       [edit] { return edit->document()->isEmpty() ? QString() : edit->error(); });
    QWidget* remover = m_form.remover(tr("Remove selector"), m_selectors.child(position));
    layout()->addWidget(widgetOf(column({row({{edit, 1}, {remover, 0, Qt::AlignTop}}, space::xs), line}, space::xs)));
}

FieldPath SelectorList::addCondition()
{
    const FieldPath expression = views::addCondition(m_form.draft(), m_selectors, devices());
    const auto conditions = views::conditionsOf(m_form.draft().at(expression));
    return conditions ? expression.child(conditions->size() - 1) : expression;
}

QPushButton* SelectorList::makeAddLink()
{
    return m_form.link(tr("+ Condition"), [this] { return addCondition(); });
}

bool SelectorList::hasConditions() const
{
    return std::ranges::any_of(m_form.draft().at(m_selectors).items(), [](const Value& selector) {
        return views::conditionsOf(selector["cel"]["expression"]).has_value();
    });
}

QPushButton* SelectorList::makeCelLink()
{
    if (m_form.draft().at(m_selectors).items().empty()) {
        return m_form.link(tr("Edit as CEL"), [this] {
            m_form.draft().set(views::expressionOf(m_selectors, 0), "");
            return m_selectors;
        });
    }
    if (findChild<ConditionRow*>())
        return button(tr("Edit as CEL"), ButtonLook::Link, this, [this] { m_form.setShowsCel(m_selectors, true); });

    QPushButton* back =
        button(tr("Edit as conditions"), ButtonLook::Link, this, [this] { m_form.setShowsCel(m_selectors, false); });
    const auto updateRefusal = [this, back] {
        setRefusal(back,
                   hasConditions() ? QString() : tr("Conditions can show only simple tests that are joined by &&."));
    };
    connect(&m_form, &ManifestForm::choicesChanged, this, updateRefusal);
    updateRefusal();
    return back;
}

void SelectorList::countMatches()
{
    auto question = std::pair(devices().name, views::expressionsOf(m_form.draft().at(m_selectors)));
    if (question == m_counted)
        return;
    m_counted = std::move(question);
    m_countJob.run(
        [snapshot = m_form.session().cluster().snapshot(), counted = m_counted](const std::stop_token&) {
            return engine::selectDevices(*snapshot, counted.first, counted.second).size();
        },
        [this](std::size_t count) {
            const int total = devices().deviceCount;
            m_matches->setText(total > 0 ? tr("Matches %1 of %n device(s)", nullptr, total).arg(count) : QString());
        });
}

} // namespace claimboard::ui
