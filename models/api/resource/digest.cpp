#include "api/resource/digest.h"

namespace claimboard::api {

namespace {

void digestScalar(Digest& digest, const cel::Scalar& scalar)
{
    digest.add(scalar.index());
    if (const auto* number = std::get_if<std::int64_t>(&scalar))
        digest.add(static_cast<std::uint64_t>(*number));
    else if (const auto* flag = std::get_if<bool>(&scalar))
        digest.add(*flag);
    else if (const auto* text = std::get_if<Atom>(&scalar))
        digest.add(*text);
    else
        digest.add(std::get<cel::VersionText>(scalar).text);
}

} // namespace

std::uint64_t digestOf(const cel::Attribute& attribute)
{
    Digest digest;
    digest.add(attribute.name).add(attribute.list != nullptr);
    for (const cel::Scalar& scalar : attribute.values())
        digestScalar(digest, scalar);
    return digest.value();
}

std::uint64_t digestOf(const DeviceResult& result)
{
    if (result.hasAdminAccess)
        return 0;
    return Digest()
        .add(result.device.name)
        .add(result.shareId.empty())
        .add(result.consumedCapacity)
        .add(result.unknownField)
        .value();
}

} // namespace claimboard::api
