#include "scheduler/plugins/plugins.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// As a node lists it.
Atom withTag(Atom image)
{
    const std::size_t last = image.view().find_last_of(":/");
    return last != std::string_view::npos && image.view()[last] == ':' ? image : Atom(concat(image, ":latest"));
}

class ImageLocality : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& /*podInfo*/) override { return false; }

    bool score(NodeList feasible, std::span<std::int64_t> scores) override
    {
        if (!m_bytes)
            m_bytes = bytesOnEachNode();
        if (m_bytes->empty())
            return false;
        constexpr std::int64_t mebibyte = 1024 * 1024;
        const std::int64_t least = 23 * mebibyte;
        const std::int64_t most = 1000 * mebibyte * std::ssize(spec().containers);
        std::ranges::transform(feasible, scores.begin(), [&](const NodeInfo* node) {
            return maxNodeScore * (std::clamp((*m_bytes)[node->index()], least, most) - least) / (most - least);
        });
        return true;
    }

private:
    /// An image counts for more the more nodes have it, so that pods do not pile up on the first to pull it.
    std::vector<std::int64_t> bytesOnEachNode() const
    {
        std::vector<std::int64_t> sums;
        for (const api::Container& container : spec().containers) {
            const Atom name = withTag(container.image);
            std::vector<std::size_t> holders;
            std::int64_t bytes = 0;
            // One more than its size, and zero where it is absent.
            const Column sizes = m_state.column(aspectNamed("image").add(name), [&](const api::NodeEntry& entry) {
                const std::vector<api::Node::Image>& images = entry.node->images;
                const auto image = std::ranges::find(images, name, &api::Node::Image::name);
                return image != images.end() ? 1 + std::clamp<std::int64_t>(image->bytes, 0, std::int64_t{1} << 50) : 0;
            });
            for (std::size_t node = 0; node < sizes.size(); ++node) {
                if (sizes[node] != 0) {
                    bytes = holders.empty() ? static_cast<std::int64_t>(sizes[node] - 1) : bytes;
                    holders.push_back(node);
                }
            }
            const double spread = static_cast<double>(holders.size()) / static_cast<double>(m_state.nodes().size());
            for (const std::size_t node : holders) {
                sums.resize(m_state.nodes().size());
                sums[node] += static_cast<std::int64_t>(static_cast<double>(bytes) * spread);
            }
        }
        return sums;
    }

    std::optional<std::vector<std::int64_t>> m_bytes; ///< Empty where no node has any of the images.
};

} // namespace

PluginInfo imageLocalityPlugin()
{
    return {.name = "ImageLocality", .make = makePlugin<ImageLocality>, .weight = 1};
}

} // namespace claimboard::engine
