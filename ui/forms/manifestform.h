#pragma once

#include "ui/forms/choicebox.h"
#include "ui/forms/problemmarks.h"
#include "ui/shell/form.h"
#include "views/forms/formdraft.h"

#include <set>

class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace claimboard::views {
class DeviceCatalog;
class DraftSession;
} // namespace claimboard::views

namespace claimboard::ui {

/// A form whose inputs each edit one field of a views::FormDraft in place, so that all else in it survives.
///
/// Its head, with the name, stays. Its body is made anew from the draft whenever a part is added, moved or removed, so
/// an input can know its field by a fixed path. The session must outlive it.
class ManifestForm : public Form
{
    Q_OBJECT

public:
    /// Changes the draft's structure, and returns the path to which the focus should move, if any.
    using Change = std::function<std::optional<FieldPath>()>;

    Value manifest() const override { return m_draft.manifest(); }
    std::vector<Problem> showProblems(const std::vector<Problem>& problems, bool isSaving) override;

    views::FormDraft& draft() { return m_draft; }
    QString textAt(const FieldPath& path) const;
    views::DraftSession& session() const { return m_session; }
    const views::DeviceCatalog& catalog() const;
    api::Release release() const;
    QString refusalOf(api::Feature feature) const;
    ProblemMarks& marks() { return m_marks; }

    /// To be called after an input has changed its field.
    void noteEdit(const FieldPath& path);
    void restructure(const Change& change);
    /// Whether a list of selectors shows as CEL even where it could be conditions.
    bool showsCel(const FieldPath& selectors) const { return m_celLists.contains(selectors.toString()); }
    void setShowsCel(const FieldPath& selectors, bool showsCel);

    // These make the controls of a body. Without `write`, an input sets its field to its text.
    using Writer = std::function<void(const QString& text)>;
    /// It begins with `text` if that is given, and otherwise with the field's.
    QLineEdit* textInput(const FieldPath& path, const Writer& write = {}, const QString& text = {});
    /// `offer` is asked again on choicesChanged().
    ChoiceBox* choiceInput(ChoiceBox::Entry entry, const FieldPath& path, const std::function<Choices()>& offer,
                           const Writer& write = {});
    Field* field(const QString& caption, const FieldPath& path, QWidget* input, ProblemMarks::Check check = {});
    QPushButton* link(const QString& text, const Change& change, const QString& refusal = {});
    QWidget* iconAction(const char* iconName, const QString& name, const Change& change);
    /// A cross that removes a field.
    QWidget* remover(const QString& name, const FieldPath& path);

    struct MenuEntry {
        QString text;
        Change change;
        QString refusal;
    };
    QPushButton* menuLink(const QString& text, const std::vector<MenuEntry>& entries);

signals:
    /// The draft or the cluster's devices have changed, and with them perhaps what an input should offer.
    void choicesChanged();

protected:
    ManifestForm(views::DraftSession& session, const Value& manifest);

    /// Makes the form. `besideName` may be null.
    void build(QWidget* besideName);
    virtual void fillBody(QVBoxLayout& body) = 0;

private:
    Field* namespaceField(Atom current);
    void rebuild(const std::optional<FieldPath>& focus);
    void writeField(const FieldPath& path, const QString& text, const Writer& write);
    void takeCatalog();
    ProblemMarks::Outcome updateMarks();
    void reveal(QWidget* input);

    views::DraftSession& m_session;
    views::FormDraft m_draft;
    ProblemMarks m_marks;
    QWidget* m_body = nullptr;
    std::vector<Problem> m_problems;
    std::set<std::string> m_touched;
    std::set<std::string> m_celLists;
    bool m_hasTriedSaving = false;
    bool m_hasCatalog = false;
};

} // namespace claimboard::ui
