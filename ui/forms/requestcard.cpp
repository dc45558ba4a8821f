#include "ui/forms/requestcard.h"

#include "base/text.h"
#include "ui/forms/sections.h"
#include "ui/forms/selectorlist.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "views/forms/claimdraft.h"
#include "views/forms/fieldtexts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace claimboard::ui {

RequestCard::RequestCard(ManifestForm& form, views::ClaimDraft& claim, FieldPath request)
    : m_form(form)
    , m_claim(claim)
    , m_request(std::move(request))
{
    QWidget* name = nameField(tr("Request name"), m_request);
    QWidget* remover = form.iconAction("x", tr("Remove request"), [this] {
        m_claim.removeRequest(m_request);
        return m_request;
    });
    const std::vector<FieldPath> alternatives = claim.alternativesOf(m_request);
    if (views::ClaimDraft::isFallback(alternatives.front())) {
        add(row({{row({{name, 1}, {new QWidget, 2}}, space::m), 1}, belowCaption(remover)}, space::xs));
        for (std::size_t index = 0; index < alternatives.size(); ++index)
            addFallback(alternatives[index], static_cast<int>(index));
    } else {
        addAlternative(alternatives.front(), name, remover, true);
    }

    Label* line = problemLine();
    add(line);
    setFocusProxy(name);
    form.marks().add(m_request, this, line);
}

void RequestCard::addFallback(const FieldPath& alternative, int rank)
{
    QHBoxLayout* heading =
        row({new Label(rank == 0 ? tr("Preferred") : tr("Fallback %1").arg(rank), Type::Strong), stretch});
    if (rank > 0) {
        heading->addWidget(m_form.iconAction("chevron-up", tr("Try this earlier"), [this, alternative] {
            m_claim.moveFallbackUp(alternative);
            return alternative.parent();
        }));
    }
    body()->addSpacing(space::xs);
    add(hairline());
    add(heading);
    QWidget* remover =
        m_form.iconAction("x", rank == 0 ? tr("Remove the preferred one") : tr("Remove fallback"), [this, alternative] {
            m_claim.removeFallback(alternative);
            return alternative;
        });
    addAlternative(alternative, nameField(rank == 0 ? tr("Name") : tr("Fallback name"), alternative), remover,
                   alternative == m_claim.alternativesOf(m_request).back());
}

void RequestCard::addAlternative(const FieldPath& alternative, QWidget* name, QWidget* controls, bool isLast)
{
    add(row({{row({{name, 1}, {classField(alternative), 1}, {countField(alternative), 1}}, space::m), 1},
             belowCaption(controls)},
            space::xs));
    auto* selectors = new SelectorList(m_form, alternative.child("selectors"), alternative.child("deviceClassName"));
    add(selectors);

    const auto capacities = [this, alternative] {
        Choices choices;
        for (const auto& share : m_claim.devicesOf(alternative, m_form.catalog()).shares)
            choices.push_back({toQString(share.first)});
        return choices;
    };
    addCaptioned(*body(), tr("Take this much of each device"),
                 entryRows(m_form, alternative.child("capacity").child("requests"),
                           {tr("Capacity"), tr("Amount"), tr("Remove share")}, capacities));
    addCaptioned(*body(), tr("Accept devices with the taint"),
                 forEachItem(m_form, alternative.child("tolerations"),
                             [&](const FieldPath& toleration) { return tolerationRow(alternative, toleration); }));
    addCaptioned(*body(), tr("Derive for constraints"),
                 forEachItem(m_form, alternative.child("derivedAttributes"),
                             [this](const FieldPath& derived) { return derivedAttributeRow(derived); }));
    if (m_form.draft().at(alternative)["adminAccess"].toBool())
        add(adminAccessRow(alternative.child("adminAccess")));

    QHBoxLayout* links = row({selectors->makeAddLink()}, space::m);
    if (isLast) {
        links->addWidget(m_form.link(
            tr("+ Fallback"), [this] { return m_claim.addFallback(m_request); },
            m_claim.fallbackRefusal(m_request, m_form.release())));
    }
    links->addWidget(m_form.link(
        tr("+ Toleration"), [this, alternative] { return m_claim.addToleration(alternative, m_form.catalog()); },
        m_form.refusalOf(api::Feature::DeviceTaints)));
    links->addWidget(selectors->makeCelLink());
    links->addWidget(moreLink(alternative));
    links->addStretch();
    add(links);
}

QWidget* RequestCard::moreLink(const FieldPath& alternative)
{
    const auto grantAdminAccess = [this, path = alternative.child("adminAccess")] {
        m_form.draft().set(path, true);
        return path;
    };
    const auto addDerivedAttribute = [this, list = alternative.child("derivedAttributes")] {
        return m_form.draft().append(list, Value::object({{"name", ""}, {"expression", ""}})).child("name");
    };
    return m_form.menuLink(
        tr("More…"),
        {{tr("Capacity share"), [this, alternative] { return m_claim.addShare(alternative, m_form.catalog()); },
          m_form.refusalOf(api::Feature::ConsumableCapacity)},
         {tr("Derived attribute"), addDerivedAttribute, m_form.refusalOf(api::Feature::DerivedAttributes)},
         {tr("Admin access"), grantAdminAccess, views::ClaimDraft::adminAccessRefusal(alternative, m_form.release())}});
}

QWidget* RequestCard::nameField(const QString& caption, const FieldPath& named)
{
    const FieldPath path = named.child("name");
    return m_form.field(caption, path, m_form.textInput(path, [this, named](const QString& text) {
        m_claim.rename(named, text.toStdString());
    }));
}

QWidget* RequestCard::classField(const FieldPath& alternative)
{
    const auto classes = [this] {
        Choices choices;
        for (const views::ClassCatalog& devices : m_form.catalog().classes())
            choices.push_back({.value = toQString(devices.name), .detail = QString::number(devices.deviceCount)});
        return choices;
    };
    const FieldPath path = alternative.child("deviceClassName");
    const auto setClass = [this, alternative](const QString& name) {
        m_claim.setClass(alternative, name.toStdString(), m_form.catalog());
    };
    ChoiceBox* box = m_form.choiceInput(ChoiceBox::Entry::PickOrType, path, classes, setClass);
    box->setPrompt(tr("Choose or type"));
    return m_form.field(tr("Device class"), path, box);
}

QWidget* RequestCard::countField(const FieldPath& alternative)
{
    const QString all = QStringLiteral("All");
    const auto counts = [all] {
        Choices choices = choicesOf(std::array{"1", "2", "4", "8"});
        choices.push_back({all, tr("All that match on a node")});
        return choices;
    };
    const FieldPath path = alternative.child("count");
    ChoiceBox* box =
        m_form.choiceInput(ChoiceBox::Entry::PickOrType, path, counts, [this, alternative, all](const QString& text) {
            if (text == all)
                m_claim.takeAll(alternative);
            else
                m_claim.setCount(alternative, views::countFrom(text));
        });
    box->setCompleter(nullptr);
    if (m_claim.wantsAll(alternative))
        box->setValue(all);
    else if (m_form.draft().at(path).isNull())
        box->setValue(QStringLiteral("1"));
    return m_form.field(tr("Count"), path, box, [this, path] { return views::checkCount(m_form.draft().at(path)); });
}

QWidget* RequestCard::tolerationRow(const FieldPath& alternative, const FieldPath& toleration)
{
    const FieldPath keyPath = toleration.child("key");
    const FieldPath valuePath = toleration.child("value");
    const FieldPath effectPath = toleration.child("effect");
    const FieldPath secondsPath = toleration.child("tolerationSeconds");

    ChoiceBox* key = m_form.choiceInput(
        ChoiceBox::Entry::PickOrType, keyPath,
        [this, alternative] { return choicesOf(m_claim.devicesOf(alternative, m_form.catalog()).taintKeys); },
        [this, keyPath](const QString& text) { m_form.draft().setText(keyPath, text); });
    key->setPrompt(tr("Any key"));
    QLineEdit* value = m_form.textInput(
        valuePath, [this, toleration](const QString& text) { m_claim.setToleratedValue(toleration, text); });
    value->setPlaceholderText(m_form.textAt(toleration.child("operator")) == u"Exists" || !value->text().isEmpty()
                                  ? tr("Any value")
                                  : tr("No value"));
    connect(value, &QLineEdit::textChanged, value, [value] { value->setPlaceholderText(tr("Any value")); });
    ChoiceBox* effect = m_form.choiceInput(
        ChoiceBox::Entry::Pick, effectPath,
        [] {
            return Choices{{{}, tr("Any effect")}, {QStringLiteral("NoSchedule")}, {QStringLiteral("NoExecute")}};
        },
        [this, effectPath](const QString& text) { m_form.draft().setText(effectPath, text); });
    QLineEdit* seconds = m_form.textInput(
        secondsPath, [this, secondsPath](const QString& text) { m_form.draft().setInteger(secondsPath, text); });
    seconds->setPlaceholderText(tr("Seconds, or for ever"));

    return inputRow(m_form, toleration,
                    {{tr("Taint key"), keyPath, key},
                     {tr("Taint value"), valuePath, value},
                     {tr("Taint effect"), effectPath, effect},
                     {tr("Seconds before eviction"), secondsPath, seconds}},
                    m_form.remover(tr("Remove toleration"), toleration));
}

QWidget* RequestCard::derivedAttributeRow(const FieldPath& derived)
{
    const FieldPath namePath = derived.child("name");
    const FieldPath expressionPath = derived.child("expression");
    QLineEdit* name = m_form.textInput(namePath);
    name->setPlaceholderText(tr("domain/attribute"));
    QLineEdit* expression = m_form.textInput(expressionPath);
    expression->setPlaceholderText(tr("CEL that reads device"));
    return inputRow(m_form, derived,
                    {{tr("Derived attribute"), namePath, name}, {tr("Its expression"), expressionPath, expression}},
                    m_form.remover(tr("Remove derived attribute"), derived));
}

QWidget* RequestCard::adminAccessRow(const FieldPath& adminAccess)
{
    auto* box = new QCheckBox(tr("Admin access: reach devices even while others hold them"));
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this, [this, adminAccess] {
        m_form.restructure([&] {
            m_form.draft().remove(adminAccess);
            return adminAccess;
        });
    });
    Label* line = problemLine();
    m_form.marks().add(adminAccess, box, line);
    return widgetOf(column({box, line}, space::xs));
}

} // namespace claimboard::ui
