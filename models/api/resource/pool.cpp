#include "api/resource/pool.h"

#include "api/resource/digest.h"
#include "base/text.h"

#include <algorithm>
#include <unordered_map>

namespace claimboard::api {

std::string PoolId::toString() const
{
    return concat(driver, "/", name);
}

Hold::Hold(std::shared_ptr<const ResourceClaim> holder, const DeviceResult& held)
    : claim(std::move(holder))
    , result(&held)
    , device(held.device.name)
    , isExclusive(held.shareId.empty() && !held.hasAdminAccess)
    , hasUnknownField(!held.unknownField.isEmpty())
{
}

std::int64_t Pool::newestGeneration() const
{
    std::int64_t newest = 0;
    for (const auto& slice : slices)
        newest = std::max(newest, slice->generation);
    return newest;
}

std::vector<const ResourceSlice*> Pool::currentSlices() const
{
    const std::int64_t newest = newestGeneration();
    std::vector<const ResourceSlice*> current;
    for (const auto& slice : slices) {
        if (slice->generation == newest)
            current.push_back(slice.get());
    }
    return current;
}

bool Pool::isComplete() const
{
    const std::vector<const ResourceSlice*> current = currentSlices();
    return !current.empty() && std::ssize(current) == current.front()->sliceCount;
}

bool Pool::hasCounterFault() const
{
    return api::hasCounterFault(currentSlices());
}

const Device* Pool::findDevice(Atom name) const
{
    for (const ResourceSlice* slice : currentSlices()) {
        const auto found = std::ranges::find(slice->devices, name, &Device::name);
        if (found != slice->devices.end())
            return &*found;
    }
    return nullptr;
}

std::vector<Hold> Pool::holdsOn(Atom device) const
{
    std::vector<Hold> found;
    std::ranges::copy_if(holds, std::back_inserter(found), [&](const Hold& hold) { return hold.device == device; });
    return found;
}

bool hasCounterFault(const std::vector<const ResourceSlice*>& slices)
{
    std::unordered_map<Atom, const ResourceList*> declared;
    for (const ResourceSlice* slice : slices) {
        for (const CounterSet& set : slice->counterSets) {
            if (!declared.emplace(set.name, &set.counters).second)
                return true;
        }
    }
    const auto isDeclared = [&](const CounterSet& consumed) {
        const auto set = declared.find(consumed.name);
        return set != declared.end() && std::ranges::all_of(consumed.counters, [&](const ResourceList::Entry& counter) {
                   return set->second->find(counter.name) != nullptr;
               });
    };
    return std::ranges::any_of(slices, [&](const ResourceSlice* slice) {
        return std::ranges::any_of(slice->devices, [&](const Device& device) {
            return !std::ranges::all_of(device.extras->consumedCounters, isDeclared);
        });
    });
}

SliceDigest digestOfPools(const std::vector<const Pool*>& pools, const Object& node)
{
    SliceDigest all;
    Digest structure;
    Digest holds;
    std::size_t position = 0;
    for (const Pool* pool : pools) {
        structure.add(pool->slices.size());
        holds.add(pool->holdsDigest);
        // Such a field may bear on any request, whichever devices it selects.
        structure.add(std::ranges::any_of(pool->holds, &Hold::hasUnknownField));
        for (const auto& slice : pool->slices) {
            structure.add(slice->digest.structure)
                .add(slice->generation - pool->slices.front()->generation)
                .add(slice->sliceCount)
                .add(slice->reaches(node));
            for (std::size_t index = 0; slice->reach.kind == Reach::Kind::PerDevice && index < slice->devices.size();
                 ++index)
                structure.add(slice->devices[index].extras->reach.includes(node));
            for (const SliceDigest::Column& column : slice->digest.columns)
                all.extend({column.name, column.isCapacity, Digest().add(position).add(column.digest).value()});
            ++position;
        }
    }
    all.structure = structure.value();
    all.holds = holds.value();
    all.columns.shrink_to_fit();
    return all;
}

} // namespace claimboard::api
