#pragma once

#include "cel/device.h"
#include "cel/library/library.h"
#include "cel/syntax.h"

#include <array>

namespace claimboard::cel {

/// How the error for an absent key starts.
constexpr std::string_view noSuchKey = "no such key: ";

/// One evaluation of a planned tree. It borrows the device and the arena, and its results borrow from both.
class Evaluator
{
public:
    Evaluator(const DeviceView& device, int slotCount, Arena& arena);

    /// Throws Abort.
    Datum evaluate(const Node& node);

private:
    Datum evaluateCall(const Node& call);
    Datum evaluateLogic(const Node& node, bool decisive);
    Datum evaluateConditional(const Node& node);
    Datum evaluateFallback(const Node& node);
    Datum evaluateList(const Node& node);
    Datum evaluateMap(const Node& node);
    Datum evaluateLookup(const Node& node);
    Datum evaluateDomains(Section section);
    Datum evaluateAccess(const Node& node);
    Datum access(const Datum& container, const Datum& key, bool isOptional);
    Datum accessList(const Datum& list, const Datum& index, bool isOptional);

    Datum evaluateMacro(const Node& macro);
    Datum quantify(const Node& macro, const Datum& range, std::size_t count);
    Datum gather(const Node& macro, const Datum& range, std::size_t count);
    Datum assemble(Macro macro, std::vector<MapEntry> results);
    void bindItem(const Node& macro, const Datum& range, std::size_t index);
    Datum evaluateTest(const Node& node);

    const DeviceView& m_device;
    Arena& m_arena;
    Budget m_budget;
    std::vector<Datum> m_slots;
    std::array<Datum, 2> m_domains; ///< By section; null until needed.
};

} // namespace claimboard::cel
