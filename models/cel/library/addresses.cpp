#include "cel/library/parts.h"

#include "base/text.h"
#include "cel/values/characters.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

namespace claimboard::cel {

namespace {

constexpr std::size_t bytesInVersion4 = 4;
constexpr std::size_t bytesInVersion6 = 16;

/// Refuses zones, leading zeros, and IPv4 addresses mapped into IPv6.
std::optional<Address> parseAddress(std::string_view text)
{
    const bool isVersion6 = text.find(':') != std::string_view::npos;
    Address address{std::string(isVersion6 ? bytesInVersion6 : bytesInVersion4, '\0')};
    if (text.find('\0') != std::string_view::npos ||
        inet_pton(isVersion6 ? AF_INET6 : AF_INET, std::string(text).c_str(), address.bytes.data()) != 1 ||
        address.bytes.starts_with(std::string(10, '\0') + "\xff\xff"))
        return std::nullopt;
    return address;
}

std::optional<Address> parseNetwork(std::string_view text)
{
    const std::vector<std::string_view> parts = splitText(text, "/", 2);
    std::optional<Address> network = parseAddress(parts.front());
    const auto length = parseInteger<std::uint8_t>(parts.back());
    if (!network || !length || std::to_string(*length) != parts.back() || *length > 8 * network->bytes.size())
        return std::nullopt;
    network->prefixLength = *length;
    return network;
}

std::string addressToText(const Address& address)
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(address.bytes.size() == bytesInVersion4 ? AF_INET : AF_INET6, address.bytes.data(), text.data(),
                     text.size());
}

Address maskedTo(Address address, int prefixLength)
{
    address.prefixLength = prefixLength;
    for (char& byte : address.bytes) {
        byte = static_cast<char>(byte & (0xff00 >> std::clamp(prefixLength, 0, 8)));
        prefixLength -= 8;
    }
    return address;
}

bool liesWithin(const Address& address, const Address& network)
{
    return maskedTo(address, network.prefixLength) == maskedTo(network, network.prefixLength);
}

bool liesWithinAny(const Datum& address, std::initializer_list<std::string_view> networks)
{
    return std::ranges::any_of(networks, [&](std::string_view network) {
        return liesWithin(address.object<Address>(), parseNetwork(network).value());
    });
}

/// An argument that is an address or network already, or the text of one.
Datum toAddress(const Datum& value, Kind kind, Arena& arena)
{
    if (value.kind() == kind)
        return value;
    if (auto address = kind == Kind::Address ? parseAddress(value.text()) : parseNetwork(value.text()))
        return arena.object(kind, std::move(*address));
    return arena.error(
        concat(kind == Kind::Address ? "invalid IP address " : "invalid network address ", inQuotes(value.text())));
}

template <Kind kind>
Datum networkContains(const Call& call)
{
    const Datum inner = toAddress(call[1], kind, call.arena);
    if (inner.isError())
        return inner;
    const auto& network = call[0].object<Address>();
    return Datum::ofBool(liesWithin(inner.object<Address>(), network) &&
                         (kind == Kind::Address || inner.object<Address>().prefixLength >= network.prefixLength));
}

Datum isCanonicalAddress(const Call& call)
{
    const Datum address = toAddress(call[0], Kind::Address, call.arena);
    return address.isError() ? address : Datum::ofBool(addressToText(address.object<Address>()) == call[0].text());
}

Datum isLinkLocalMulticast(const Call& call)
{
    const std::string& bytes = call[0].object<Address>().bytes;
    const bool hasLinkScope = liesWithinAny(call[0], {"ff00::/8"}) && (bytes[1] & 0x0f) == 2;
    return Datum::ofBool(hasLinkScope || liesWithinAny(call[0], {"224.0.0.0/24"}));
}

Datum isGlobalUnicast(const Call& call)
{
    return Datum::ofBool(!liesWithinAny(call[0], {"0.0.0.0/32", "255.255.255.255/32", "127.0.0.0/8", "224.0.0.0/4",
                                                  "169.254.0.0/16", "::/127", "ff00::/8", "fe80::/10"}));
}

void addNetworks(Library& library)
{
    library.add(
        "cidr(string) cidr", [](const Call& call) { return toAddress(call[0], Kind::Network, call.arena); },
        Cost::Scan);
    library.add(
        "isCIDR(string) bool", [](const Call& call) { return Datum::ofBool(parseNetwork(call[0].text()).has_value()); },
        Cost::Scan);
    library.add(".containsIP(cidr,ip) bool", networkContains<Kind::Address>);
    library.add(".containsIP(cidr,string) bool", networkContains<Kind::Address>, Cost::ScanSecond);
    library.add(".containsCIDR(cidr,cidr) bool", networkContains<Kind::Network>);
    library.add(".containsCIDR(cidr,string) bool", networkContains<Kind::Network>, Cost::ScanSecond);
    library.add(".ip(cidr) ip", [](const Call& call) {
        return call.arena.object(Kind::Address, Address{call[0].object<Address>().bytes});
    });
    library.add(".prefixLength(cidr) int",
                [](const Call& call) { return Datum::ofInt(call[0].object<Address>().prefixLength); });
    library.add(".masked(cidr) cidr", [](const Call& call) {
        const auto& network = call[0].object<Address>();
        return call.arena.object(Kind::Network, maskedTo(network, network.prefixLength));
    });
    library.add("string(cidr) string", [](const Call& call) {
        const auto& network = call[0].object<Address>();
        return call.arena.text(concat(addressToText(network), "/", std::to_string(network.prefixLength)));
    });
}

} // namespace

void addAddresses(Library& library)
{
    library.add(
        "ip(string) ip", [](const Call& call) { return toAddress(call[0], Kind::Address, call.arena); }, Cost::Scan);
    library.add(
        "isIP(string) bool", [](const Call& call) { return Datum::ofBool(parseAddress(call[0].text()).has_value()); },
        Cost::Scan);
    library.add("ip.isCanonical(string) bool", isCanonicalAddress, Cost::Scan);
    library.add("string(ip) string",
                [](const Call& call) { return call.arena.text(addressToText(call[0].object<Address>())); });
    library.add(".family(ip) int", [](const Call& call) {
        return Datum::ofInt(call[0].object<Address>().bytes.size() == bytesInVersion4 ? 4 : 6);
    });
    library.add(".isUnspecified(ip) bool", [](const Call& call) {
        return Datum::ofBool(liesWithinAny(call[0], {"0.0.0.0/32", "::/128"}));
    });
    library.add(".isLoopback(ip) bool", [](const Call& call) {
        return Datum::ofBool(liesWithinAny(call[0], {"127.0.0.0/8", "::1/128"}));
    });
    library.add(".isLinkLocalUnicast(ip) bool", [](const Call& call) {
        return Datum::ofBool(liesWithinAny(call[0], {"169.254.0.0/16", "fe80::/10"}));
    });
    library.add(".isLinkLocalMulticast(ip) bool", isLinkLocalMulticast);
    library.add(".isGlobalUnicast(ip) bool", isGlobalUnicast);
    addNetworks(library);
}

} // namespace claimboard::cel
