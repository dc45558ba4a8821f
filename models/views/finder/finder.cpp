#include "views/finder/finder.h"

#include "base/text.h"
#include "inventory/nodestock.h"
#include "views/kinds/kindtable.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace claimboard::views {

namespace {

/// Shorter pieces of an identifier would match by chance.
constexpr std::size_t shortestIdentifierPart = 6;

/// `word` is in lower case. Names in a cluster are ASCII, so that is all that needs folding.
std::size_t positionOfWord(std::string_view text, std::string_view word)
{
    const auto found = std::search(text.begin(), text.end(), word.begin(), word.end(), [](char letter, char lower) {
        return (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) == lower;
    });
    return found == text.end() ? std::string_view::npos : static_cast<std::size_t>(found - text.begin());
}

bool isIdentifyingAttribute(std::string_view name)
{
    return std::ranges::any_of(std::array{"uuid", "uid", "serial", "busid", "address", "mac"}, [&](const char* mark) {
        return positionOfWord(api::bareName(name), mark) != std::string_view::npos;
    });
}

class Search
{
public:
    Search(const QString& text, std::size_t most)
        : m_most(most)
    {
        static const QRegularExpression separators(QStringLiteral("[\\s/]+"));
        for (const QString& word : text.toLower().split(separators, Qt::SkipEmptyParts))
            m_words.push_back(word.toStdString());
    }

    void addPages(const std::vector<Destination>& pages)
    {
        for (const Destination& page : pages)
            consider(page.name.toLower().toStdString(), {}, {}, [&] { return page; });
    }

    void addObjects(const SearchedCluster& cluster, const QString& suffix, const KindInfo& kind)
    {
        if (kind.isHistory)
            return;
        for (const auto& entry : cluster.snapshot->table(kind.kind)) {
            const api::Object& object = *entry.second;
            consider(object.name, {object.ns, object.kind}, object.uid.string(), [&] {
                return Destination{toQString(object.name), kind.singular(), joined({toQString(object.ns), suffix}),
                                   Route::object(object.ref(), cluster.id)};
            });
        }
    }

    void addDevices(const SearchedCluster& cluster, const QString& suffix, const api::ResourceSlice& slice)
    {
        for (const api::Device& device : slice.devices) {
            const std::string_view identifier = matchingIdentifier(device);
            consider(device.name, {slice.pool, slice.driver, "device"}, identifier, [&] {
                return Destination{
                    toQString(device.name),
                    QCoreApplication::translate("Finder", "Device"),
                    joined({toQString(slice.pool), toQString(identifier.empty() ? slice.driver : identifier), suffix}),
                    {.clusterId = cluster.id},
                    slice.idOf(device)};
            });
        }
    }

    /// A device plugin's devices have no names, so each resource of a node is one destination.
    void addAccelerators(const SearchedCluster& cluster, const QString& suffix, const api::NodeEntry& node)
    {
        if (!node.node)
            return;
        for (const api::ResourceList::Entry& offered : node.node->capacity) {
            if (offered.amount.sign() <= 0 || !engine::isAcceleratorResource(offered.name))
                continue;
            const Atom model = engine::acceleratorOn(*node.node, offered.name).model();
            const std::optional<Rank> rank = rankOf(model, {node.name, offered.name, "device"}, {});
            if (!rank || m_ranks[*rank].size() >= m_most)
                continue;
            for (const engine::PluginStockPtr& stock : engine::nodeStock(*cluster.snapshot, node).plugins) {
                if (stock->accelerator.resource != offered.name || stock->units.empty())
                    continue;
                m_ranks[*rank].push_back({toQString(model),
                                          QCoreApplication::translate("Finder", "Device"),
                                          joined({toQString(node.name), toQString(offered.name), suffix}),
                                          {.clusterId = cluster.id},
                                          stock->units.front().id});
            }
        }
    }

    bool hasWords() const { return !m_words.empty(); }

    std::vector<Destination> results() &&
    {
        std::vector<Destination> all;
        for (std::vector<Destination>& rank : m_ranks)
            std::ranges::move(rank, std::back_inserter(all));
        all.resize(std::min(all.size(), m_most));
        return all;
    }

private:
    enum Rank : std::uint8_t { WholeName, NameStart, InName, Elsewhere };

    static QString joined(QStringList parts)
    {
        parts.removeAll(QString());
        return parts.join(QStringLiteral(" · "));
    }

    static bool identifies(std::string_view identifier, std::string_view word)
    {
        return word.size() >= shortestIdentifierPart && positionOfWord(identifier, word) != std::string_view::npos;
    }

    /// A partition's reference to its parent is left out, so that a UUID finds the one device that has it.
    std::string_view matchingIdentifier(const api::Device& device) const
    {
        for (const cel::Attribute& attribute : device.attributes) {
            const Atom* value = attribute.list ? nullptr : std::get_if<Atom>(&attribute.scalar);
            if (value &&
                std::ranges::any_of(m_words, [&](const std::string& word) { return identifies(*value, word); }) &&
                isIdentifyingAttribute(attribute.name) &&
                (api::bareName(attribute.name) != "parentUUID" || device.extras->consumedCounters.empty()))
                return *value;
        }
        return {};
    }

    template <typename Make>
    void consider(std::string_view name, std::initializer_list<std::string_view> context, std::string_view identifier,
                  Make make)
    {
        if (const std::optional<Rank> rank = rankOf(name, context, identifier); rank && m_ranks[*rank].size() < m_most)
            m_ranks[*rank].push_back(make());
    }

    std::optional<Rank> rankOf(std::string_view name, std::initializer_list<std::string_view> context,
                               std::string_view identifier) const
    {
        Rank rank = Elsewhere;
        for (const std::string& word : m_words) {
            const std::size_t position = positionOfWord(name, word);
            const auto hasWord = [&](std::string_view text) {
                return positionOfWord(text, word) != std::string_view::npos;
            };
            if (position != std::string_view::npos)
                rank = std::min(rank, word.size() == name.size() ? WholeName : position == 0 ? NameStart : InName);
            else if (!std::ranges::any_of(context, hasWord) && !identifies(identifier, word))
                return std::nullopt;
        }
        return rank;
    }

    std::size_t m_most;
    std::vector<std::string> m_words;
    std::array<std::vector<Destination>, Elsewhere + 1> m_ranks;
};

} // namespace

std::vector<Destination> findAnything(const QString& text, const std::vector<Destination>& pages,
                                      const std::vector<SearchedCluster>& clusters, std::size_t most,
                                      const std::stop_token& stop)
{
    Search search(text, most);
    search.addPages(pages);
    for (std::size_t index = 0; index < clusters.size() && search.hasWords(); ++index) {
        const SearchedCluster& cluster = clusters[index];
        const QString suffix = clusters.size() > 1 ? cluster.name : QString();
        // Backwards, since a pod is more often meant than the claims that are named after it.
        for (auto kind = kindTable().rbegin(); kind != kindTable().rend() && !stop.stop_requested(); ++kind)
            search.addObjects(cluster, suffix, *kind);
        for (const auto& entry : cluster.snapshot->pools()) {
            if (stop.stop_requested())
                break;
            for (const api::ResourceSlice* slice : entry.second->currentSlices())
                search.addDevices(cluster, suffix, *slice);
        }
        for (const auto& entry : cluster.snapshot->nodes()) {
            if (stop.stop_requested())
                break;
            search.addAccelerators(cluster, suffix, *entry.second);
        }
    }
    return std::move(search).results();
}

} // namespace claimboard::views
