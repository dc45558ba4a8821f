#pragma once

#include "ui/shell/page.h"
#include "views/lists/objectlistmodel.h"

#include <QTimer>

class QButtonGroup;
class QCheckBox;
class QLineEdit;
class QMenu;
class QPushButton;

namespace claimboard::ui {

class Card;
class Chip;
class EmptyState;
class HintBanner;
class NamespacePicker;
class ObjectTable;
struct Registry;

/// The one list, for any kind of the table of kinds, across all open clusters.
class ListPage : public Page
{
    Q_OBJECT

public:
    /// A `watch`, which must outlive the page's use, takes the place of the clusters' snapshots.
    ListPage(Context& context, const views::KindInfo& kind, const views::KindWatch* watch = nullptr);

    /// Lists its keys in the sheet, also before any list has been opened.
    static void describeShortcuts(Context& context);

    void enter(const views::Route& route) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addControls();
    void addShortcuts();
    void setTree(bool isTree);
    void focusTable();
    void showAll();
    bool isServed() const;

    void refresh();
    void refreshHints();
    void refreshEmptyState();
    QString createRefusal() const;
    void create();

    void activateCell(const QModelIndex& index);
    void openRow(int row);
    void runOnRow(int row, QStringView commandId);
    void deleteSelection();
    void fillRowMenu(QMenu* menu, const QModelIndex& index);
    void exportCsv();

    const views::KindInfo& m_kind;
    const views::KindWatch* m_watch;
    views::ObjectListModel* m_model;
    ObjectTable* m_table;
    Card* m_card;
    NamespacePicker* m_namespaces = nullptr; ///< Null for a kind without namespaces.
    QLineEdit* m_search;
    QCheckBox* m_filter = nullptr;
    QButtonGroup* m_modes;
    Chip* m_cacheStatus;
    QPushButton* m_create = nullptr;
    QVBoxLayout* m_hintArea;
    std::vector<HintBanner*> m_hints;
    EmptyState* m_emptyState;
    QString m_emptyMessage;
    QTimer m_tick;
    QTimer m_loadingDelay;
};

/// Gives every kind its list.
void registerLists(Registry& registry);

} // namespace claimboard::ui
