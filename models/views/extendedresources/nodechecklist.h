#pragma once

#include "api/snapshot.h"

#include <QAbstractListModel>

#include <unordered_set>
#include <vector>

namespace claimboard::views {

/// Nodes to check. One that is not shown keeps its check.
class NodeChecklist : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setShown(std::vector<Atom> nodes);
    const std::vector<Atom>& shown() const { return m_shown; }
    void setChecked(const std::vector<Atom>& nodes, bool isChecked);
    /// In no order.
    std::vector<Atom> checked() const { return {m_checked.begin(), m_checked.end()}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void checksChanged();

private:
    std::vector<Atom> m_shown;
    std::unordered_set<Atom> m_checked;
};

/// The nodes that have `text` in their name or in a label such as pool=a100, in any case. Any thread may call it.
std::vector<Atom> nodesMatching(const api::Snapshot& snapshot, const QString& text);

} // namespace claimboard::views
