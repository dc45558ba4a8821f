#include "views/lists/listquery.h"

#include "base/text.h"
#include "views/kinds/printedkinds.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace claimboard::views {

namespace {

using Role = ListColumn::Role;

bool isAsciiDigit(char character)
{
    return character >= '0' && character <= '9';
}

const char* titleSource(const ListColumn& column)
{
    switch (column.role) {
    case Role::Cluster:
        return QT_TRANSLATE_NOOP("Kinds", "Cluster");
    case Role::Namespace:
        return QT_TRANSLATE_NOOP("Kinds", "Namespace");
    case Role::Name:
        return column.own ? column.own->title : QT_TRANSLATE_NOOP("Kinds", "Name");
    case Role::Own:
        return column.own->title;
    case Role::Created:
        return QT_TRANSLATE_NOOP("Kinds", "Creation Time");
    case Role::Edit:
        return QT_TRANSLATE_NOOP("Kinds", "Edit");
    case Role::Yaml:
        return QT_TRANSLATE_NOOP("Kinds", "YAML");
    case Role::Delete:
        break;
    }
    return QT_TRANSLATE_NOOP("Kinds", "Delete");
}

} // namespace

std::weak_ordering compareNaturally(std::string_view left, std::string_view right)
{
    const auto [leftRest, rightRest] = std::ranges::mismatch(left, right);
    const auto leftDigits = std::find_if_not(leftRest, left.end(), isAsciiDigit) - leftRest;
    const auto rightDigits = std::find_if_not(rightRest, right.end(), isAsciiDigit) - rightRest;
    const bool isInNumber =
        (leftDigits > 0 && rightDigits > 0) || (leftRest != left.begin() && isAsciiDigit(*(leftRest - 1)));
    if (isInNumber && leftDigits != rightDigits)
        return leftDigits <=> rightDigits;
    return std::string_view(leftRest, left.end()) <=> std::string_view(rightRest, right.end());
}

QString ListColumn::id() const
{
    return QString::fromLatin1(titleSource(*this));
}

QString ListColumn::title() const
{
    return own ? columnTitle(*own) : QCoreApplication::translate("Kinds", titleSource(*this));
}

Cell ListColumn::cell(const ListRow& row) const
{
    switch (role) {
    case Role::Cluster:
        return Cell::plain(row.clusterName);
    case Role::Namespace:
        return Cell::plain(row.ns);
    case Role::Name:
        if (own)
            return own->cell(*row.object);
        return {.text = toQString(row.object->name),
                .look = Cell::Look::Link,
                .tone = Tone::Accent,
                .target = row.object->ref()};
    case Role::Own:
        return own->tableCell >= 0 ? printedCell(*row.object, own->tableCell) : own->cell(*row.object);
    case Role::Created:
        return Cell::age(row.object->created);
    default:
        return {};
    }
}

std::vector<ListColumn> listColumns(const KindInfo& kind)
{
    std::vector<ListColumn> columns{{Role::Cluster}};
    if (kind.isNamespaced())
        columns.push_back({Role::Namespace});
    if (!kind.isHistory)
        columns.push_back({Role::Name});
    for (const Column& own : kind.columns)
        columns.push_back({kind.isHistory && &own == &kind.columns.front() ? Role::Name : Role::Own, &own});
    if (kind.isHistory)
        return columns;
    columns.push_back({Role::Created});
    if (kind.isEditable)
        columns.push_back({Role::Edit});
    columns.insert(columns.end(), {{Role::Yaml}, {Role::Delete}});
    return columns;
}

/// A row with the value that it sorts by, where that is costly to find.
struct ListQuery::Keyed {
    ListRow row;
    double number = 0;
    std::string text;
};

ListQuery::ListQuery(const KindInfo& kind)
    : sortColumn{Role::Cluster}
    , m_kind(&kind)
{
}

void ListQuery::setSearch(const QString& text)
{
    constexpr QStringView namespacePrefix = u"ns:";
    m_words.clear();
    m_namespaces.clear();
    for (const QString& word : text.simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (!word.startsWith(namespacePrefix))
            m_words.append(word);
        else if (word.size() > namespacePrefix.size())
            m_namespaces.append(word.mid(namespacePrefix.size()));
    }
}

Cell ListQuery::cell(const ListColumn& column, const ListRow& row) const
{
    if (!column.own || !column.own->cellAmid)
        return column.cell(row);
    const auto around = surroundings.find(row.cluster);
    return around != surroundings.end() ? column.own->cellAmid(around->second, *row.object) : Cell();
}

bool ListQuery::dependsOnSurroundings() const
{
    return m_kind->needsInventory || (sortColumn.own && sortColumn.own->cellAmid);
}

bool ListQuery::matches(const ListRow& row) const
{
    if (!m_pickedNamespace.isEmpty() && row.ns != m_pickedNamespace)
        return false;
    if (isFiltered && !m_kind->filter.keeps(*row.object))
        return false;
    if (!m_namespaces.isEmpty() && !m_namespaces.contains(toQString(row.ns)))
        return false;
    if (m_words.isEmpty())
        return true;

    std::string known = concat(row.clusterName, " ", row.ns, "/", row.object->name);
    for (const api::Label& label : row.object->labels)
        known.append(" ").append(label.key.view()).append("=").append(label.value);
    QString text = toQString(known);
    for (const Column& column : m_kind->columns) {
        if (!column.cellAmid || m_kind->needsInventory)
            text.append(u' ').append(cell({Role::Own, &column}, row).text);
    }
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool ListQuery::isFolded(const ListRow& row) const
{
    if (!isTree || collapsed.empty() || (!row.object && row.ns.isEmpty()))
        return false;
    return collapsed.contains(row.clusterHeading().group()) || (row.object && collapsed.contains(row.group()));
}

std::vector<ListRow> ListQuery::headingsOf(const ListRow& row) const
{
    if (!isTree)
        return {};
    if (row.ns.isEmpty())
        return {row.clusterHeading()};
    return {row.clusterHeading(), row.namespaceHeading()};
}

ListQuery::Keyed ListQuery::keyed(const ListRow& row) const
{
    if (!row.object || (sortColumn.role != Role::Own && sortColumn.role != Role::Created))
        return {row};
    const Cell sorted = cell(sortColumn, row);
    if (sorted.number)
        return {row, *sorted.number};
    return {row, std::numeric_limits<double>::lowest(), sorted.text.toStdString()};
}

std::weak_ordering ListQuery::compare(const Keyed& left, const Keyed& right) const
{
    const auto byCluster = [&]() -> std::weak_ordering {
        if (left.row.cluster == right.row.cluster)
            return std::weak_ordering::equivalent;
        const std::weak_ordering order = compareNaturally(left.row.clusterName, right.row.clusterName);
        return order != 0 ? order : std::compare_three_way()(left.row.cluster, right.row.cluster);
    };
    const auto byNamespace = [&] {
        return left.row.ns == right.row.ns ? std::weak_ordering::equivalent
                                           : compareNaturally(left.row.ns, right.row.ns);
    };
    const auto byName = [&] { return compareNaturally(left.row.object->name, right.row.object->name); };
    const auto bySortColumn = [&]() -> std::weak_ordering {
        switch (sortColumn.role) {
        case Role::Cluster:
            return byCluster();
        case Role::Namespace:
            return byNamespace();
        case Role::Name:
            return byName();
        default:
            if (left.number != right.number)
                return left.number < right.number ? std::weak_ordering::less : std::weak_ordering::greater;
            return compareNaturally(left.text, right.text);
        }
    };

    std::weak_ordering order = std::weak_ordering::equivalent;
    if (isTree) {
        if ((order = byCluster()) != 0 || (order = byNamespace()) != 0)
            return order;
        if (!left.row.object || !right.row.object)
            return (left.row.object != nullptr) <=> (right.row.object != nullptr);
    }
    if ((order = bySortColumn()) != 0)
        return isDescending ? 0 <=> order : order;
    if ((order = byCluster()) != 0 || (order = byNamespace()) != 0)
        return order;
    return byName();
}

void ListQuery::sort(std::vector<ListRow>& rows) const
{
    std::vector<Keyed> keys;
    keys.reserve(rows.size());
    for (const ListRow& row : rows)
        keys.push_back(keyed(row));
    std::vector<const Keyed*> order;
    order.reserve(keys.size());
    for (const Keyed& key : keys)
        order.push_back(&key);
    // A merge sort, since snapshots give their objects nearly in the usual order.
    std::ranges::stable_sort(order,
                             [this](const Keyed* left, const Keyed* right) { return compare(*left, *right) < 0; });
    std::ranges::transform(order, rows.begin(), &Keyed::row);
}

std::size_t ListQuery::positionOf(const ListRow& row, const std::vector<ListRow>& rows) const
{
    const Keyed wanted = keyed(row);
    const auto isEarlier = [&](const ListRow& other) { return compare(keyed(other), wanted) < 0; };
    return std::ranges::partition_point(rows, isEarlier) - rows.begin();
}

bool ListQuery::sortsAlike(const ListRow& left, const ListRow& right) const
{
    return compare(keyed(left), keyed(right)) == 0;
}

Listing makeListing(api::GroupKind kind, const ListQuery& query, std::vector<Listing::Source> sources,
                    const std::stop_token& stop)
{
    Listing listing{std::move(sources)};
    for (const Listing::Source& source : listing.sources) {
        for (const auto& entry : source.snapshot->table(kind)) {
            if (stop.stop_requested())
                return {};
            const ListRow row{source.heading.cluster, source.heading.clusterName, entry.first.ns, entry.second.get()};
            if (!query.matches(row))
                continue;
            ++listing.matchCount;
            for (const ListRow& heading : query.headingsOf(row)) {
                if (++listing.groupSizes[heading.group()] == 1 && !query.isFolded(heading))
                    listing.rows.push_back(heading);
            }
            if (!query.isFolded(row))
                listing.rows.push_back(row);
        }
    }
    query.sort(listing.rows);
    return listing;
}

} // namespace claimboard::views
