#pragma once

#include "api/resource/claim.h"
#include "cel/device.h"

#include <cstdint>

namespace claimboard::api {

/// Folds a sequence of values into 64 bits. It holds within one run only, since atoms go in by identity.
class Digest
{
public:
    Digest& add(std::uint64_t number)
    {
        // Every step is a bijection, so no input can erase what came before it.
        std::uint64_t mixed = (m_state ^ number) * 0xd6e8feb86659fd93U;
        mixed = (mixed ^ (mixed >> 32U)) * 0xd6e8feb86659fd93U;
        m_state = (mixed ^ (mixed >> 32U)) + 0x9e3779b97f4a7c15U;
        return *this;
    }
    Digest& add(Atom atom) { return add(atom.identity()); }
    Digest& add(const Quantity& quantity) { return add(quantity.hash()); }
    Digest& add(const ResourceList& amounts)
    {
        for (const auto& [name, amount] : amounts)
            add(name).add(amount);
        return add(amounts.size());
    }

    std::uint64_t value() const { return m_state; }

private:
    std::uint64_t m_state = 0x243f6a8885a308d3U;
};

/// Of its name, type and values.
std::uint64_t digestOf(const cel::Attribute& attribute);
/// Equal for results that take the same of equally named devices. Zero for one that takes nothing.
std::uint64_t digestOf(const DeviceResult& result);

} // namespace claimboard::api
