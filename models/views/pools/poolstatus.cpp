#include "views/pools/poolstatus.h"

#include "base/text.h"
#include "views/kinds/objectcells.h"
#include "views/overview/supply.h"

#include <numeric>

namespace claimboard::views {

namespace {

using engine::UnitState;

Cell poolConditionChip(const engine::PoolStock& stock)
{
    if (stock.pool->slices.empty())
        return Cell::chip(CardContent::tr("Not published"), Tone::Warning);
    switch (stock.condition) {
    case engine::PoolCondition::Incomplete:
        return Cell::chip(CardContent::tr("Incomplete"), Tone::Warning);
    case engine::PoolCondition::Invalid:
        return Cell::chip(CardContent::tr("Invalid"), Tone::Danger);
    case engine::PoolCondition::Usable:
        break;
    }
    return Cell::muted(CardContent::tr("Complete"));
}

QStringList unitCountTitles(bool isExact)
{
    return {CardContent::tr("Devices"),     isExact ? CardContent::tr("Free") : CardContent::tr("Free at Most"),
            CardContent::tr("Partly Held"), CardContent::tr("Held"),
            CardContent::tr("Tainted"),     CardContent::tr("Unavailable")};
}

void addUnitCounts(CellRow& row, const UnitCounts& counts)
{
    row.push_back(Cell::count(counts.total()));
    row.push_back(Cell::count(counts[UnitState::Free]));
    for (const UnitState state : {UnitState::PartlyHeld, UnitState::Held, UnitState::Tainted, UnitState::Unavailable})
        row.push_back(counts[state] > 0 ? Cell::count(counts[state]) : Cell());
}

Cell serverFiguresCell(const Value& pool)
{
    if (const std::string_view error = pool["validationError"].text(); !error.empty())
        return {.text = toQString(error), .tone = Tone::Warning};
    QStringList lines{CardContent::tr("%1 of %2 available, %3 allocated")
                          .arg(pool["availableDevices"].toInt())
                          .arg(pool["totalDevices"].toInt())
                          .arg(pool["allocatedDevices"].toInt())};
    const auto addLine = [&](const Value& name, const Value& available, const Value& total) {
        lines.append(
            CardContent::tr("%1: %2 of %3 available")
                .arg(toQString(name.text()), toQString(available.scalarText()), toQString(total.scalarText())));
    };
    for (const Value& partitions : pool["partitionSummary"].items())
        addLine(partitions["type"], partitions["allocatable"].toInt(), partitions["total"].toInt());
    for (const Value& capacity : pool["shareableSummary"]["capacity"].items())
        addLine(capacity["name"], capacity["available"], capacity["total"]);
    return Cell::plain(lines.join(u'\n'));
}

} // namespace

int UnitCounts::total() const
{
    return std::reduce(m_counts.begin(), m_counts.end()) - (*this)[UnitState::Unpublished];
}

PoolSurvey surveyPools(const api::Snapshot& snapshot, const std::stop_token& stop)
{
    PoolSurvey survey{.seesAllClaims = !snapshot.mayLack(api::kind::ResourceClaim),
                      .seesAllSlices = !snapshot.mayLack(api::kind::ResourceSlice),
                      .isLoading = snapshot.coverage(api::kind::ResourceSlice) == api::Coverage::Pending};
    engine::PoolStockBuilder stockBuilder(snapshot);
    for (const auto& [id, pool] : snapshot.pools()) {
        if (stop.stop_requested())
            break;
        PoolSurvey::Driver& driver = survey.drivers[id.driver];
        // The pool is known only from a claim's allocation, so its state is unknown.
        if (pool->slices.empty() && !survey.seesAllSlices)
            continue;

        const engine::PoolStock stock = stockBuilder.stockOf(pool);
        if (!stock.unknownField.isEmpty())
            survey.unknownField = stock.unknownField;
        PoolSurvey::Pool line{Cell::plain(id.name), {}, poolConditionChip(stock)};
        if (const std::vector<const api::ResourceSlice*> slices = pool->currentSlices(); !slices.empty()) {
            line.name = Cell::link(slices.front()->ref(), toQString(id.name));
            line.reach = cells::reach(slices.back()->reach);
        }
        for (const engine::Unit& unit : stock.units) {
            const api::NodeEntry* node = snapshot.findNode(unit.node);
            const UnitState state = engine::stateOnNode(unit.state, node && engine::isClosed(snapshot, *node));
            line.counts.add(state);
            driver.counts.add(state);
        }
        driver.faultyPools += line.condition.tone != Tone::Neutral ? 1 : 0;
        driver.pools.emplace(id.name, std::move(line));
    }
    return survey;
}

CardContent PoolSurvey::driversCard() const
{
    CardContent card{CardContent::tr("Drivers"),
                     {},
                     QStringList{CardContent::tr("Driver"), CardContent::tr("Pools"), CardContent::tr("Faulty Pools")} +
                         unitCountTitles(seesAllClaims && unknownField.isEmpty())};
    for (const auto& [name, driver] : drivers) {
        CellRow row{Cell::action(toQString(name)), Cell::count(std::ssize(driver.pools)),
                    driver.faultyPools > 0 ? Cell::chip(QString::number(driver.faultyPools), Tone::Warning) : Cell()};
        if (!driver.pools.empty())
            addUnitCounts(row, driver.counts);
        card.rows.push_back(std::move(row));
    }
    if (isLoading)
        card.note = CardContent::tr("Loading…");
    else if (!seesAllSlices)
        card.note = CardContent::tr("You cannot see all slices, so there may be more.");
    else if (drivers.empty())
        card.note = CardContent::tr("No driver publishes a slice.");
    else if (!seesAllClaims)
        card.note = CardContent::tr("You cannot see all claims, so fewer devices may be free.");
    else if (!unknownField.isEmpty())
        card.note = unknownFieldCaveat(unknownField);
    else
        card.note = CardContent::tr("A device counts once, however it is partitioned or shared.");
    return card;
}

CardContent PoolSurvey::poolsCard(Atom driver, const QString& filter, const Value& serverStatus) const
{
    static const Driver none;
    const auto found = drivers.find(driver);
    const std::map<Atom, Pool>& own = (found != drivers.end() ? found->second : none).pools;

    std::map<Atom, const Value*> names;
    for (const auto& entry : own)
        names.emplace(entry.first, nullptr);
    for (const Value& pool : serverStatus["pools"].items())
        names[pool["poolName"].atom()] = &pool;
    std::erase_if(names,
                  [&](const auto& entry) { return !toQString(entry.first).contains(filter, Qt::CaseInsensitive); });

    CardContent card{CardContent::tr("Pools of %1").arg(toQString(driver)),
                     {},
                     QStringList{CardContent::tr("Pool"), CardContent::tr("Node"), CardContent::tr("State")} +
                         unitCountTitles(seesAllClaims && unknownField.isEmpty()) +
                         QStringList{CardContent::tr("The Cluster Reports")}};
    card.list(names, [&](const auto& entry) {
        CellRow row;
        if (const auto pool = own.find(entry.first); pool != own.end()) {
            row = {pool->second.name, pool->second.reach, pool->second.condition};
            addUnitCounts(row, pool->second.counts);
        } else {
            row = {Cell::plain(entry.first), cells::nodeLink((*entry.second)["nodeName"].atom())};
        }
        row.resize(card.columns.size());
        if (entry.second)
            row.back() = serverFiguresCell(*entry.second);
        return row;
    });

    if (names.empty())
        card.note = filter.isEmpty() ? CardContent::tr("No pool of this driver is known.")
                                     : CardContent::tr("No pool matches.");
    else if (const auto listed = std::ssize(serverStatus["pools"].items()); serverStatus["poolCount"].toInt() > listed)
        card.note = CardContent::tr("The cluster reports the first %1 of %2 pools.")
                        .arg(listed)
                        .arg(serverStatus["poolCount"].toInt());
    return card;
}

} // namespace claimboard::views
