#pragma once

#include <QTextCursor>
#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace claimboard::ui {

class CodeView;
class Label;

/// Finds text in a view, and replaces it unless the view is read-only. It is hidden until it is opened.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(CodeView* view, QWidget* parent = nullptr);

    void open();
    void findNext();
    void findPrevious();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();
    void collectMatches();
    void select(qsizetype match);
    qsizetype firstMatchFrom(int position) const;
    void replaceOne();
    void replaceAll();

    CodeView* m_view;
    QLineEdit* m_needle;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    Label* m_count;
    QWidget* m_replacing;
    std::vector<int> m_starts;
};

} // namespace claimboard::ui
