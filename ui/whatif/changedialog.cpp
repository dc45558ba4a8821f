#include "ui/whatif/changedialog.h"

#include "base/text.h"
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

ChangeDialog::ChangeDialog(views::ChangeForm form, engine::InventoryPtr inventory, QWidget* parent)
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
        const bool isManifests = described.kind == views::ChangeField::Kind::Manifests;
        auto* field = new Field(described.caption, makeInput(position));
        field->setHelp(described.help);
        body->addWidget(field, isManifests ? 1 : 0);
        m_inputs.push_back({field});
        if (isManifests)
            buttons->insertWidget(
                0, button(tr("Open files…"), ButtonLook::Plain, this, [this, field] { openFiles(field); }));
    }
    QPushButton* add = button(tr("Add"), ButtonLook::Primary, this, [this] { submit(); });
    buttons->addWidget(button(tr("Cancel"), ButtonLook::Plain, this, [this] { reject(); }));
    buttons->addWidget(add);
    body->addSpacing(space::xs);
    body->addLayout(buttons);
    add->setDefault(true);

    offerChoices(0);
    m_inputs.front().field->setFocus();
    setMinimumWidth(14 * Theme::controlHeight());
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
        auto* editor = new QPlainTextEdit;
        editor->setFont(Theme::font(Type::Code));
        editor->setLineWrapMode(QPlainTextEdit::NoWrap);
        editor->setTabChangesFocus(true);
        editor->setMinimumSize(20 * Theme::controlHeight(), 9 * Theme::controlHeight());
        connect(editor, &QPlainTextEdit::textChanged, this, onEdit);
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
        const QWidget* input = m_inputs[position].field->input();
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
        QWidget* widget = input.field->input();
        const QSignalBlocker quiet(widget);
        if (auto* box = qobject_cast<QComboBox*>(widget)) {
            static_cast<QStringListModel*>(box->model())->setStringList(choices);
            box->setCurrentIndex(0);
        }
        enteredTextOf(widget).write(widget, choices.value(0));
    }
}

void ChangeDialog::openFiles(Field* field)
{
    const auto fill = [field](const Result<std::string>& text) {
        if (text)
            enteredTextOf(field->input()).write(field->input(), toQString(*text));
        else
            field->setError(text.error().toString());
    };
    chooseFilesToOpen(this, tr("Open manifests"), tr("Manifests (*.yaml *.yml *.json);;All files (*)"),
                      [this, fill](const QStringList& paths) {
                          m_job.run([paths](const std::stop_token&) { return views::readDraftFiles(paths); }, fill);
                      });
}

void ChangeDialog::submit()
{
    m_job.run([make = m_form.make, inventory = m_inventory,
               input = entered()](const std::stop_token&) { return make(*inventory, input); },
              [this](const Result<engine::Change>& change) {
                  if (change) {
                      emit made(*change);
                      return accept();
                  }
                  const auto at = std::ranges::find(m_form.fields, change.error().place.field, &views::ChangeField::id);
                  Field* field = m_inputs[at != m_form.fields.end() ? at - m_form.fields.begin() : 0].field;
                  field->setError(change.error().message);
                  field->setFocus();
                  resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
              });
}

} // namespace claimboard::ui
