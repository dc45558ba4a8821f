#include "ui/forms/conditionrow.h"

#include "base/text.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/style.h"
#include "views/forms/fieldtexts.h"

namespace claimboard::ui {

namespace {

/// An attribute and a capacity may have the same key.
QString conditionKeyId(cel::Condition::Subject subject, const std::string& key)
{
    return QString::number(static_cast<int>(subject)) + toQString(key);
}

QString conditionOperatorId(cel::Condition::Operator op)
{
    return QString::number(static_cast<int>(op));
}

} // namespace

ConditionRow::ConditionRow(cel::Condition condition, Devices devices, QWidget* remover, QWidget* parent)
    : QWidget(parent)
    , m_condition(std::move(condition))
    , m_devices(std::move(devices))
    , m_key(new ChoiceBox(ChoiceBox::Entry::Pick, tr("Attribute")))
    , m_operator(new ChoiceBox(ChoiceBox::Entry::Pick, tr("Comparison")))
    , m_value(new ChoiceBox(ChoiceBox::Entry::PickOrType, tr("Value")))
    , m_values(new ChoiceBox(ChoiceBox::Entry::PickSeveral, tr("Values")))
{
    setLayout(
        row({{row({{m_key, 1}, {m_operator, 1}, {m_value, 1}, {m_values, 1}}, space::m), 1}, remover}, space::xs));
    setFocusProxy(m_key);
    m_key->setValue(conditionKeyId(m_condition.subject, m_condition.key));
    updateChoices();
    showValues();

    connect(m_key, &ChoiceBox::chosen, this, &ConditionRow::takeKey);
    connect(m_operator, &ChoiceBox::chosen, this, [this] {
        change(views::withOperator(m_condition, static_cast<cel::Condition::Operator>(m_operator->value().toInt()),
                                   m_devices()));
        showValues();
    });
    for (ChoiceBox* box : {m_value, m_values})
        connect(box, &ChoiceBox::chosen, this,
                [this, box] { change(views::withValues(m_condition, box->values(), m_devices())); });
}

cel::Condition ConditionRow::condition() const
{
    cel::Condition guarded = m_condition;
    guarded.isGuarded = guarded.isGuarded || m_devices().needsGuard(guarded);
    return guarded;
}

void ConditionRow::takeKey()
{
    const views::ClassCatalog& devices = m_devices();
    const auto key = std::ranges::find(devices.keys, m_key->value(), [](const views::CatalogKey& each) {
        return conditionKeyId(each.subject, each.key);
    });
    if (key == devices.keys.end())
        return;
    change(devices.conditionOn(*key));
    showValues();
}

void ConditionRow::change(cel::Condition condition)
{
    m_condition = std::move(condition);
    updateChoices();
    emit edited();
}

void ConditionRow::updateChoices()
{
    const views::ClassCatalog& devices = m_devices();
    const auto keyChoice = [&](cel::Condition::Subject subject, const std::string& key, int count) {
        const QString detail =
            count < devices.deviceCount ? tr("%1 of %2").arg(count).arg(devices.deviceCount) : QString();
        return Choice{conditionKeyId(subject, key), toQString(devices.labelOf(subject, key)), detail};
    };
    Choices keys;
    for (const views::CatalogKey& key : devices.keys)
        keys.push_back(keyChoice(key.subject, key.key, key.deviceCount));
    Choices values;
    if (const views::CatalogKey* own = devices.find(m_condition.subject, m_condition.key)) {
        for (const views::CatalogKey::Count& count : own->values)
            values.push_back({.value = toQString(count.value.text), .detail = QString::number(count.devices)});
    } else {
        keys.push_back(keyChoice(m_condition.subject, m_condition.key, 0));
    }
    Choices operators;
    for (const cel::Condition::Operator op : views::operatorsOf(m_condition, devices))
        operators.push_back({conditionOperatorId(op), cel::nameOf(op).toString()});

    m_key->setChoices(std::move(keys));
    m_operator->setChoices(std::move(operators));
    for (ChoiceBox* box : {m_value, m_values}) {
        box->setChoices(values);
        box->setProperty(Style::invalidProperty, !m_condition.isValid());
    }
}

void ConditionRow::showValues()
{
    const bool isSeveral = m_condition.op == cel::Condition::Operator::IsOneOf;
    QStringList texts;
    for (const cel::TypedValue& value : m_condition.values)
        texts.append(toQString(value.text));
    m_operator->setValue(conditionOperatorId(m_condition.op));
    (isSeveral ? m_values : m_value)->setValues(texts);
    m_values->setHidden(!isSeveral);
    m_value->setHidden(isSeveral);
    m_value->setEnabled(!texts.isEmpty());
}

} // namespace claimboard::ui
