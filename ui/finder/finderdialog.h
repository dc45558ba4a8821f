#pragma once

#include "views/background/latestjob.h"
#include "views/finder/finder.h"

#include <QDialog>

class QLineEdit;

namespace claimboard::ui {

class CardTable;
class Context;
class Label;
struct Registry;

/// "Go to anything": finds a page, object or device of the open clusters as the user types. It deletes itself.
class FinderDialog : public QDialog
{
    Q_OBJECT

public:
    static QKeySequence shortcut() { return Qt::CTRL | Qt::Key_K; }
    static void showFor(Context& context);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    explicit FinderDialog(Context& context);

    void search();
    void present(std::vector<views::Destination> found);
    void moveSelection(bool isDown);
    void goTo(int row);

    Context& m_context;
    QLineEdit* m_input;
    CardTable* m_table;
    Label* m_absence;
    std::vector<views::Destination> m_found;
    bool m_goesToFirst = false; ///< Enter was pressed before the search had finished.
    views::LatestJob m_job;
};

void registerFinder(Registry& registry);

} // namespace claimboard::ui
