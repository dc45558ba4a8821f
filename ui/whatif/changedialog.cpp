#include "ui/whatif/changedialog.h"

#include "base/text.h"
#include "ui/editor/codecard.h"
#include "ui/editor/yamleditor.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "views/drafts/draftfiles.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QListView>
#include <QMetaProperty>
#include <QPlainTextEdit>
#include <QStringListModel>

namespace claimboard::ui {

namespace {

/// The property that holds what the user entered, which is text in each of these inputs.
QMetaProperty enteredTextOf(const QWidget* input)
{
    return input->metaObject()->userProperty();
}

QComboBox* choiceBox(bool isEditable)
{
    auto* box = new QComboBox;
    box->setModel(new QStringListModel(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (auto* list = qobject_cast<QListView*>(box->view()))
        list->setUniformItemSizes(true);
    if (isEditable) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
    }
    return box;
}

} // namespace

ChangeDialog::ChangeDialog(Actions& actions, views::ChangeForm form, engine::InventoryPtr inventory,
                           const QString& acceptText, QWidget* parent)
    : QDialog(parent)
    , m_form(std::move(form))
    , m_inventory(std::move(inventory))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_form.title);
    QVBoxLayout* body = column({new Label(m_form.title, Type::Heading)}, space::m);
    body->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    setLayout(body);
    QHBoxLayout* buttons = row({stretch});
    for (std::size_t position = 0; position < m_form.fields.size(); ++position) {
        const views::ChangeField& described = m_form.fields[position];
        QWidget* input = makeInput(position);
        auto* editor = qobject_cast<CodeView*>(input);
        auto* field = new Field(described.caption, editor ? new CodeCard(actions, tr("YAML"), editor) : input);
        input->setAccessibleName(described.caption);
        field->setHelp(described.help);
        body->addWidget(field, editor ? 1 : 0);
        m_inputs.push_back({field, input});
        if (!editor)
            continue;
        field->input()->setAccessibleName({});
        buttons->insertWidget(0, button(tr("Open files…"), ButtonLook::Plain, this, [this, position] {
                                  chooseFilesToOpen(
                                      this, tr("Open manifests"), tr("Manifests (*.yaml *.yml *.json);;All files (*)"),
                                      [this, position](const QStringList& paths) { openFiles(position, paths); });
                              }));
    }
    QPushButton* add = button(acceptText, ButtonLook::Primary, this, [this] { submit(); });
    buttons->addWidget(button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); }));
    buttons->addWidget(add);
    body->addSpacing(space::xs);
    body->addLayout(buttons);
    add->setDefault(true);

    offerChoices(0);
    m_inputs.front().field->setFocus();
    setMinimumWidth(14 * Theme::controlHeight());
}

void ChangeDialog::fill(const views::ChangeInput& input)
{
    // In order, since each field decides the choices of those below it.
    for (std::size_t position = 0; position < m_inputs.size(); ++position) {
        QWidget* widget = m_inputs[position].widget;
        if (const auto text = input.find(m_form.fields[position].id); text != input.end())
            enteredTextOf(widget).write(widget, *text);
    }
}

QWidget* ChangeDialog::makeInput(std::size_t position)
{
    const auto onEdit = [this, position] {
        m_inputs[position].field->setError({});
        offerChoices(position + 1);
    };
    const views::ChangeField::Kind kind = m_form.fields[position].kind;
    if (kind == views::ChangeField::Kind::Text) {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textChanged, this, onEdit);
        return line;
    }
    if (kind == views::ChangeField::Kind::Manifests) {
        auto* editor = new YamlEditor([this](const QStringList& lines, qsizetype line, int column) {
            const Atom ns(entered().value(QStringLiteral("namespace")).toStdString());
            return views::suggestYaml(lines, line, column, {m_inventory->snapshot, ns}, m_catalog);
        });
        m_catalogJob.run(
            [snapshot = m_inventory->snapshot](const std::stop_token&) { return views::DeviceCatalog(*snapshot); },
            [this](views::DeviceCatalog catalog) { m_catalog = std::move(catalog); });
        editor->setMinimumSize(20 * Theme::controlHeight(), 8 * Theme::controlHeight());
        connect(editor, &QPlainTextEdit::textChanged, this, onEdit);
        connect(editor, &YamlEditor::filesDropped, this,
                [this, position](const QStringList& paths) { openFiles(position, paths); });
        return editor;
    }
    QComboBox* box = choiceBox(kind == views::ChangeField::Kind::Suggested);
    connect(box, &QComboBox::currentTextChanged, this, onEdit);
    return box;
}

views::ChangeInput ChangeDialog::entered() const
{
    views::ChangeInput texts;
    for (std::size_t position = 0; position < m_inputs.size(); ++position) {
        const views::ChangeField& described = m_form.fields[position];
        const QWidget* input = m_inputs[position].widget;
        const QString text = enteredTextOf(input).read(input).toString();
        texts.insert(described.id, described.kind == views::ChangeField::Kind::Manifests ? text : text.trimmed());
    }
    return texts;
}

void ChangeDialog::offerChoices(std::size_t from)
{
    for (std::size_t position = from; position < m_inputs.size(); ++position) {
        Input& input = m_inputs[position];
        const auto& choicesOf = m_form.fields[position].choices;
        const QStringList choices = choicesOf ? choicesOf(*m_inventory, entered()) : QStringList();
        if (std::exchange(input.choices, choices) == choices)
            continue;
        QWidget* widget = input.widget;
        const QSignalBlocker quiet(widget);
        if (auto* box = qobject_cast<QComboBox*>(widget)) {
            static_cast<QStringListModel*>(box->model())->setStringList(choices);
            box->setCurrentIndex(0);
        }
        enteredTextOf(widget).write(widget, choices.value(0));
    }
}

void ChangeDialog::openFiles(std::size_t position, const QStringList& paths)
{
    m_job.run([paths](const std::stop_token&) { return views::readDraftFiles(paths); },
              [this, position](const Result<std::string>& text) {
                  const Input& input = m_inputs[position];
                  if (text)
                      static_cast<CodeView*>(input.widget)->replaceText(toQString(*text));
                  else
                      input.field->setError(text.error().toString());
              });
}

void ChangeDialog::submit()
{
    m_job.run([make = m_form.make, inventory = m_inventory,
               input = entered()](const std::stop_token&) { return make(*inventory, input); },
              [this](const Result<views::Changes>& changes) {
                  if (!changes)
                      return showError(changes.error());
                  emit made(*changes);
                  accept();
              });
}

void ChangeDialog::showError(const Error& error)
{
    const auto at = std::ranges::find(m_form.fields, error.place.field, &views::ChangeField::id);
    const Input& input = m_inputs[at != m_form.fields.end() ? at - m_form.fields.begin() : 0];
    if (auto* editor = qobject_cast<CodeView*>(input.widget); editor && !error.causes.empty()) {
        editor->setMarks(error.causes);
        editor->goTo(error.causes.front().place);
    }
    input.field->setError(error.message);
    input.field->setFocus();
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

} // namespace claimboard::ui
