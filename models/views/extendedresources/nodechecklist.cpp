#include "views/extendedresources/nodechecklist.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::views {

void NodeChecklist::setShown(std::vector<Atom> nodes)
{
    if (nodes == m_shown)
        return;
    beginResetModel();
    m_shown = std::move(nodes);
    endResetModel();
}

void NodeChecklist::setChecked(const std::vector<Atom>& nodes, bool isChecked)
{
    for (const Atom node : nodes) {
        if (isChecked)
            m_checked.insert(node);
        else
            m_checked.erase(node);
    }
    if (!m_shown.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
    emit checksChanged();
}

int NodeChecklist::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant NodeChecklist::data(const QModelIndex& index, int role) const
{
    const Atom node = m_shown[index.row()];
    if (role == Qt::CheckStateRole)
        return static_cast<int>(m_checked.contains(node) ? Qt::Checked : Qt::Unchecked);
    return role == Qt::DisplayRole ? toQString(node) : QVariant();
}

bool NodeChecklist::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        setChecked({m_shown[index.row()]}, value.toInt() == Qt::Checked);
    return role == Qt::CheckStateRole;
}

Qt::ItemFlags NodeChecklist::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
}

std::vector<Atom> nodesMatching(const api::Snapshot& snapshot, const QString& text)
{
    const auto hasText = [&](std::string_view words) { return toQString(words).contains(text, Qt::CaseInsensitive); };
    const auto labelHasText = [&](const api::Label& label) { return hasText(concat(label.key, "=", label.value)); };
    std::vector<Atom> names;
    for (const api::Node* node : snapshot.all<api::Node>()) {
        if (!node->isImplied && (hasText(node->name) || std::ranges::any_of(node->labels, labelHasText)))
            names.emplace_back(node->name);
    }
    return names;
}

} // namespace claimboard::views
