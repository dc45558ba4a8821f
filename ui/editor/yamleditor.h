#pragma once

#include "ui/editor/codeview.h"
#include "views/drafts/suggestions.h"

class QCompleter;
class QStandardItemModel;

namespace claimboard::ui {

/// A CodeView for writing: it indents, completes, and takes dropped files. Since Tab indents, Escape moves on.
class YamlEditor : public CodeView
{
    Q_OBJECT

public:
    /// The line and the column count from 0.
    using Suggester = std::function<views::Suggestions(const QStringList& lines, qsizetype line, int column)>;

    explicit YamlEditor(Suggester suggester, QWidget* parent = nullptr);

signals:
    void filesDropped(const QStringList& paths);
    /// What a receiver changes is undone together with the paste.
    void pasted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    enum class Occasion { Typing, Asked };

    bool handleEditingKey(const QKeyEvent& event);
    void breakLine();
    void shiftLines(int columns);
    void suggest(Occasion occasion);
    void insertSuggestion(const QModelIndex& index);

    Suggester m_suggester;
    views::Suggestions m_suggestions;
    QStandardItemModel* m_choices;
    QCompleter* m_completer;
};

} // namespace claimboard::ui
