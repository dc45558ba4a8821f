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
            for (const NodeInfo& node : m_state.nodes()) {
                const std::vector<api::Node::Image>& images = node.node().images;
                if (const auto image = std::ranges::find(images, name, &api::Node::Image::name);
                    image != images.end()) {
                    bytes = holders.empty() ? std::clamp<std::int64_t>(image->bytes, 0, std::int64_t{1} << 50) : bytes;
                    holders.push_back(node.index());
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
