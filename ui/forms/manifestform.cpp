#include "ui/forms/manifestform.h"

#include "base/text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field.h"
#include "ui/widgets/layouts.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace claimboard::ui {

ManifestForm::ManifestForm(views::DraftSession& session, const Value& manifest)
    : m_session(session)
    , m_draft(manifest)
    , m_hasCatalog(session.hasCatalog())
{
    connect(&session, &views::DraftSession::catalogChanged, this, &ManifestForm::takeCatalog);
}

void ManifestForm::build(QWidget* besideName)
{
    const FieldPath path = FieldPath::parse("metadata.name");
    QLineEdit* name = textInput(path);
    const api::ObjectRef ref = views::refOf(m_draft.tree(), m_session.target().ns);
    const bool exists = m_session.baseOf(ref) != nullptr;
    if (exists) {
        name->setReadOnly(true);
        name->setToolTip(tr("An object cannot be renamed."));
    }
    QHBoxLayout* head = row({{field(tr("Name"), path, name), 1}}, space::m);
    if (!exists && !ref.ns.isEmpty())
        head->addWidget(namespaceField(ref.ns), 1);
    if (besideName)
        head->addWidget(besideName, 1);
    setLayout(column({head, stretch}, space::l));
    setFocusProxy(name);
    rebuild(std::nullopt);
}

Field* ManifestForm::namespaceField(Atom current)
{
    const FieldPath path = FieldPath::parse("metadata.namespace");
    const api::SnapshotPtr snapshot = m_session.cluster().snapshot();
    Choices namespaces;
    for (const auto& entry : snapshot->table(api::kind::Namespace))
        namespaces.push_back({toQString(entry.first.name)});
    ChoiceBox* box = choiceInput(ChoiceBox::Entry::PickOrType, path, [namespaces] { return namespaces; });
    box->setValue(toQString(current));
    return field(tr("Namespace"), path, box);
}

void ManifestForm::rebuild(const std::optional<FieldPath>& focus)
{
    QWidget* old = m_body;
    if (old) {
        m_marks.removeWithin(old);
        layout()->removeWidget(old);
        // Losing the focus may complete a box's text, and its path may now lead to another field.
        for (ChoiceBox* box : old->findChildren<ChoiceBox*>())
            box->blockSignals(true);
    }
    QVBoxLayout* body = column({}, space::m);
    fillBody(*body);
    m_body = widgetOf(body);

    // The new body shows before the old one goes, so that neither the focus nor the scroll bar jumps.
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, m_body);
    updateMarks();
    m_body->show();
    if (focus)
        reveal(m_marks.inputNear(*focus));
    if (old) {
        old->hide();
        old->deleteLater();
    }
}

void ManifestForm::reveal(QWidget* input)
{
    input->setFocus(Qt::OtherFocusReason);
    // Its geometry is known only once the layouts have run.
    QTimer::singleShot(0, input, [this, input] {
        for (QWidget* above = parentWidget(); above; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above))
                area->ensureWidgetVisible(input);
        }
    });
}

void ManifestForm::takeCatalog()
{
    // Only the first catalog rebuilds the rows, since a later rebuild would disturb the user's typing.
    if (!std::exchange(m_hasCatalog, true)) {
        const QWidget* focused = QApplication::focusWidget();
        rebuild(m_body->isAncestorOf(focused) ? std::optional(m_marks.pathOf(focused)) : std::nullopt);
    }
    emit choicesChanged();
}

std::vector<Problem> ManifestForm::showProblems(const std::vector<Problem>& problems, bool isSaving)
{
    m_problems = problems;
    m_hasTriedSaving = m_hasTriedSaving || isSaving;
    ProblemMarks::Outcome outcome = updateMarks();
    if (outcome.firstRefused && isSaving)
        reveal(outcome.firstRefused);
    return std::move(outcome.unplaced);
}

ProblemMarks::Outcome ManifestForm::updateMarks()
{
    const Value current = manifest();
    std::vector<Problem> due = m_problems;
    std::erase_if(due, [&](const Problem& problem) {
        const FieldPath path = FieldPath::parse(problem.place.field.toStdString());
        const Value* value = path.find(current);
        const bool isBlank = !path.isEmpty() && (!value || *value == Value(""));
        return isBlank && !m_hasTriedSaving && !m_touched.contains(views::versionlessPath(path).toString());
    });
    return m_marks.show(due);
}

QString ManifestForm::textAt(const FieldPath& path) const
{
    return toQString(m_draft.at(path).scalarText());
}

const views::DeviceCatalog& ManifestForm::catalog() const
{
    return m_session.catalog();
}

api::Release ManifestForm::release() const
{
    return m_session.cluster().snapshot()->release();
}

QString ManifestForm::refusalOf(api::Feature feature) const
{
    return views::featureRefusal(release(), feature);
}

void ManifestForm::noteEdit(const FieldPath& path)
{
    const FieldPath touched = views::versionlessPath(path);
    // The problem that was reported for the empty field no longer applies once the user types.
    if (m_touched.insert(touched.toString()).second) {
        std::erase_if(m_problems, [&](const Problem& problem) {
            return views::versionlessPath(FieldPath::parse(problem.place.field.toStdString())) == touched;
        });
    }
    updateMarks();
    emit choicesChanged();
    emit edited();
}

void ManifestForm::restructure(const Change& change)
{
    const std::optional<FieldPath> focus = change();
    // Their paths may now lead to other fields.
    std::erase_if(m_problems, [](const Problem& problem) { return problem.place.field.contains(u'['); });
    rebuild(focus);
    emit edited();
}

void ManifestForm::setShowsCel(const FieldPath& selectors, bool showsCel)
{
    if (showsCel)
        m_celLists.insert(selectors.toString());
    else
        m_celLists.erase(selectors.toString());
    rebuild(selectors);
}

QLineEdit* ManifestForm::textInput(const FieldPath& path, const Writer& write, const QString& text)
{
    auto* input = new QLineEdit;
    input->setMaxLength(std::numeric_limits<int>::max());
    connect(input, &QLineEdit::textChanged, input,
            [input](const QString& typed) { input->setFont(Theme::shapedFor(typed, input->font())); });
    input->setText(text.isEmpty() ? textAt(path) : text);
    input->setCursorPosition(0);
    connect(input, &QLineEdit::textChanged, this,
            [this, path, write](const QString& typed) { writeField(path, typed, write); });
    return input;
}

ChoiceBox* ManifestForm::choiceInput(ChoiceBox::Entry entry, const FieldPath& path,
                                     const std::function<Choices()>& offer, const Writer& write)
{
    auto* box = new ChoiceBox(entry);
    box->setValue(textAt(path));
    box->setChoices(offer());
    connect(this, &ManifestForm::choicesChanged, box, [box, offer] { box->setChoices(offer()); });
    connect(box, &ChoiceBox::chosen, this, [this, box, path, write] { writeField(path, box->value(), write); });
    return box;
}

void ManifestForm::writeField(const FieldPath& path, const QString& text, const Writer& write)
{
    if (write)
        write(text);
    else
        m_draft.set(path, text.toStdString());
    noteEdit(path);
}

Field* ManifestForm::field(const QString& caption, const FieldPath& path, QWidget* input, ProblemMarks::Check check)
{
    auto* made = new Field(caption, input);
    m_marks.add(path, made, std::move(check));
    return made;
}

QPushButton* ManifestForm::link(const QString& text, const Change& change, const QString& refusal)
{
    QPushButton* made = button(text, ButtonLook::Link, this, [this, change] { restructure(change); });
    setRefusal(made, refusal);
    return made;
}

QWidget* ManifestForm::iconAction(const char* iconName, const QString& name, const Change& change)
{
    QToolButton* made = iconButton(iconName, name);
    connect(made, &QToolButton::clicked, this, [this, change] { restructure(change); });
    return made;
}

QWidget* ManifestForm::remover(const QString& name, const FieldPath& path)
{
    return iconAction("x", name, [this, path] {
        m_draft.remove(path);
        return path;
    });
}

QPushButton* ManifestForm::menuLink(const QString& text, const std::vector<MenuEntry>& entries)
{
    QPushButton* made = button(text, ButtonLook::Link);
    auto* menu = new QMenu(made);
    menu->setToolTipsVisible(true);
    for (const MenuEntry& entry : entries) {
        QAction* action = menu->addAction(entry.text, this, [this, change = entry.change] { restructure(change); });
        action->setEnabled(entry.refusal.isEmpty());
        action->setToolTip(plainToolTip(entry.refusal));
    }
    connect(made, &QPushButton::clicked, menu,
            [made, menu] { menu->popup(made->mapToGlobal(made->rect().bottomLeft())); });
    return made;
}

} // namespace claimboard::ui
