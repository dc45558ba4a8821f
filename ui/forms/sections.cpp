#include "ui/forms/sections.h"

#include "base/text.h"
#include "ui/forms/textarea.h"
#include "ui/widgets/card.h"
#include "ui/widgets/field.h"
#include "ui/widgets/label.h"
#include "views/forms/fieldtexts.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace claimboard::ui {

namespace {

struct FormSections {
    Q_DECLARE_TR_FUNCTIONS(FormSections)
};

void addUnderLabel(QVBoxLayout& layout, Label* label, const QWidgetList& parts, int spacing)
{
    QVBoxLayout* section = column({label}, spacing);
    for (QWidget* part : parts)
        section->addWidget(part);
    layout.addLayout(section);
}

QWidget* entryRow(ManifestForm& form, const FieldPath& map, std::size_t position, const EntryNames& names,
                  const std::function<Choices()>& keys)
{
    const Value::Member entry = form.draft().entryAt(map, position);
    const FieldPath path = map.child(entry.key);
    const auto setKey = [&form, map, position](const QString& text) {
        form.draft().entryAt(map, position).key = text.toStdString();
    };
    const auto setValue = [&form, map, position](const QString& text) {
        form.draft().entryAt(map, position).value = text.toStdString();
    };
    QWidget* key = nullptr;
    if (keys) {
        ChoiceBox* box = form.choiceInput(ChoiceBox::Entry::PickOrType, map, keys, setKey);
        box->setValue(toQString(entry.key));
        key = box;
    } else {
        key = form.textInput(map, setKey, toQString(entry.key));
    }
    QWidget* value = form.textInput(map, setValue, toQString(entry.value.scalarText()));
    QWidget* remover = form.iconAction("x", names.remove, [&form, map, position] {
        form.draft().removeEntry(map, position);
        return map;
    });

    const auto check = [&form, map, position] { return views::checkEntryKey(form.draft().at(map), position); };
    QWidget* made = inputRow(form, path, {{names.key, path, key, check}, {names.value, path, value}}, remover);
    // A problem names an entry by its key, which the user may change.
    QObject::connect(&form, &ManifestForm::choicesChanged, made, [&form, made, map, position] {
        if (const Value::Object& entries = form.draft().at(map).members(); position < entries.size())
            form.marks().moveWithin(made, map.child(entries[position].key));
    });
    return made;
}

} // namespace

QWidget* inputRow(ManifestForm& form, const FieldPath& whole, const std::vector<RowInput>& inputs, QWidget* remover)
{
    Label* line = problemLine();
    QHBoxLayout* boxes = row({}, space::m);
    for (const RowInput& input : inputs) {
        input.widget->setAccessibleName(input.name);
        if (auto* text = qobject_cast<QLineEdit*>(input.widget); text && text->placeholderText().isEmpty())
            text->setPlaceholderText(input.name);
        boxes->addWidget(input.widget, 1);
        form.marks().add(input.path, input.widget, line, input.check);
    }
    QWidget* made = widgetOf(column({row({{boxes, 1}, remover}, space::xs), line}, space::xs));
    made->setFocusProxy(inputs.front().widget);
    form.marks().add(whole, made, line);
    return made;
}

void addSection(QVBoxLayout& layout, const QString& heading, const QWidgetList& parts)
{
    if (parts.isEmpty())
        return;
    layout.addSpacing(space::xs);
    addUnderLabel(layout, new Label(heading, Type::Heading), parts, space::s);
}

void addCaptioned(QVBoxLayout& layout, const QString& caption, const QWidgetList& parts)
{
    if (!parts.isEmpty())
        addUnderLabel(layout, (new Label(caption, Type::Caption))->muted(), parts, space::xs);
}

QWidgetList forEachItem(ManifestForm& form, const FieldPath& list,
                        const std::function<QWidget*(const FieldPath&)>& make)
{
    QWidgetList widgets;
    for (std::size_t index = 0; index < form.draft().at(list).items().size(); ++index)
        widgets.append(make(list.child(index)));
    return widgets;
}

QWidgetList entryRows(ManifestForm& form, const FieldPath& map, const EntryNames& names,
                      const std::function<Choices()>& keys)
{
    QWidgetList rows;
    for (std::size_t position = 0; position < form.draft().at(map).members().size(); ++position)
        rows.append(entryRow(form, map, position, names, keys));
    return rows;
}

ManifestForm::Change entryAdder(ManifestForm& form, const FieldPath& map)
{
    return [&form, map] {
        if (!form.draft().at(map).contains(""))
            form.draft().addEntry(map, {}, {});
        return map.child(std::string());
    };
}

void addMetadata(ManifestForm& form, QVBoxLayout& layout, const FieldPath& metadata, const QString& labelsHeading,
                 const QString& annotationsHeading)
{
    addSection(
        layout, labelsHeading,
        entryRows(form, metadata.child("labels"),
                  {FormSections::tr("Label key"), FormSections::tr("Label value"), FormSections::tr("Remove label")}));
    addSection(layout, annotationsHeading,
               entryRows(form, metadata.child("annotations"),
                         {FormSections::tr("Annotation key"), FormSections::tr("Annotation value"),
                          FormSections::tr("Remove annotation")}));
}

QWidget* configCard(ManifestForm& form, const FieldPath& config, QWidget* requests)
{
    const FieldPath driverPath = config.child("opaque").child("driver");
    const FieldPath parametersPath = config.child("opaque").child("parameters");
    ChoiceBox* driver = form.choiceInput(ChoiceBox::Entry::PickOrType, driverPath,
                                         [&form] { return choicesOf(form.catalog().everything().drivers()); });
    QHBoxLayout* inputs = row({{form.field(FormSections::tr("Driver"), driverPath, driver), 1}}, space::m);
    if (requests)
        inputs->addWidget(requests, 1);

    auto* parameters = new TextArea(views::parametersText(form.draft().at(parametersPath)).trimmed());
    parameters->setPlaceholderText(FormSections::tr("YAML, as the driver's manual gives it"));
    QObject::connect(parameters, &TextArea::textChanged, &form, [&form, parameters, parametersPath] {
        form.draft().set(parametersPath, views::parametersFrom(parameters->toPlainText()));
        form.noteEdit(parametersPath);
    });

    auto* card = new Card;
    card->add(row({{inputs, 1}, belowCaption(form.remover(FormSections::tr("Remove config"), config))}, space::xs));
    card->add(form.field(FormSections::tr("Parameters"), parametersPath, parameters,
                         [&form, parametersPath] { return views::checkParameters(form.draft().at(parametersPath)); }));
    return card;
}

FieldPath addConfig(ManifestForm& form, const FieldPath& list, const views::ClassCatalog& devices)
{
    const std::vector<std::string> drivers = devices.drivers();
    const Value opaque = Value::object({{"driver", drivers.empty() ? std::string() : drivers.front()}});
    return form.draft().append(list, Value::object({{"opaque", opaque}})).child("opaque");
}

QLayout* belowCaption(QWidget* control)
{
    QVBoxLayout* layout = column({control, stretch}, 0);
    layout->setContentsMargins(0, QFontMetrics(Theme::font(Type::Caption)).height() + space::xs + 1, 0, 0);
    return layout;
}

} // namespace claimboard::ui
