#include "manifest/yaml/yamlreader.h"

#include "base/inputlimits.h"
#include "base/text.h"
#include "manifest/yaml/yamlevents.h"
#include "manifest/yaml/yamlfault.h"
#include "manifest/yaml/yamlscalar.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace claimboard {

namespace {

/// Builds values from nodes: it types scalars, expands aliases and applies merge keys.
class YamlValueBuilder : public YamlListener
{
    Q_DECLARE_TR_FUNCTIONS(YamlValueBuilder)

public:
    YamlValueBuilder(const SourceText& source, Aliases aliases, const ReadObserver& observer)
        : m_source(source)
        , m_aliases(aliases)
        , m_observer(observer)
    {
    }

    std::vector<RawDocument> take() && { return std::move(m_documents); }

    void startNode(const YamlNode& node) override
    {
        constexpr std::size_t nodesBetweenReports = 4096;
        if (m_observer && ++m_nodeCount % nodesBetweenReports == 0 && !m_observer(node.offset))
            throw cancelledError();
        if (m_open.empty()) {
            m_documents.emplace_back();
            m_anchors.clear();
        }
        if (node.kind == Kind::Alias)
            return add(expandAlias(node), node);
        checkTag(node);
        if (node.kind == Kind::Scalar)
            return finish({scalarValue(node), 1, node.text.size()}, node);

        if (m_open.size() >= limits::depth)
            throw m_source.errorAt(node.offset, tooDeepMessage());
        if (expectsKey())
            refuseKey(node.offset);
        m_open.push_back({.node = {node.kind, node.offset},
                          .anchor = std::string(node.anchor),
                          .built = {node.kind == Kind::Map ? Value::object() : Value::array(), 1, 0, 1}});
    }

    void endCollection() override
    {
        Collection finished = std::move(m_open.back());
        m_open.pop_back();
        if (finished.node.kind == Kind::Map)
            settleMembers(finished);
        finished.node.anchor = finished.anchor;
        finish(std::move(finished.built), finished.node);
    }

private:
    using Kind = YamlNode::Kind;

    /// A value and what it would cost to copy.
    struct Built {
        Value value;
        std::size_t values = 0;
        std::size_t bytes = 0;
        std::size_t depth = 0;
    };

    struct Key {
        std::size_t offset = 0;
        bool isMerge = false;
    };

    struct Collection {
        YamlNode node;
        std::string anchor;
        Built built;
        std::vector<Key> keys; ///< One for each member.
        bool awaitsValue = false;
    };

    static constexpr std::string_view standardTagPrefix = "tag:yaml.org,2002:";

    bool expectsKey() const
    {
        return !m_open.empty() && m_open.back().node.kind == Kind::Map && !m_open.back().awaitsValue;
    }

    FieldPath currentPath() const
    {
        FieldPath path;
        for (const Collection& collection : m_open) {
            if (collection.node.kind == Kind::Sequence)
                path.push(collection.built.value.items().size());
            else if (collection.awaitsValue)
                path.push(collection.built.value.members().back().key);
        }
        return path;
    }

    [[noreturn]] void fail(std::size_t offset, const QString& message) const
    {
        throw m_source.errorAt(offset, message, currentPath());
    }

    [[noreturn]] void refuseKey(std::size_t offset) const
    {
        if (offset > 0 && m_source.text().substr(offset - 1, 2) == "{{")
            fail(offset - 1, templateMessage());
        fail(offset, tr("A key must be text, a number or a boolean."));
    }

    void checkTag(const YamlNode& node) const
    {
        if (node.tag.empty())
            return;
        for (const char* name : {"str", "int", "float", "bool", "null", "timestamp", "binary", "map", "seq"}) {
            if (node.tag == concat(standardTagPrefix, name))
                return;
        }
        fail(node.offset, droppedTagMessage(node.tag));
    }

    Value scalarValue(const YamlNode& node)
    {
        if (node.isPlain)
            return plainValue(node);
        const std::string_view type = node.tag.empty() ? "str" : node.tag.substr(standardTagPrefix.size());
        if (type == "str" || type == "timestamp")
            return node.text;
        if (type == "binary")
            return QString::fromUtf8(QByteArray::fromBase64(QByteArray(node.text.data(), std::ssize(node.text))))
                .toStdString();
        Value value = plainValue(node);
        if ((type == "int" && value.isInt()) || (type == "float" && value.isNumber()) ||
            (type == "bool" && value.isBool()) || (type == "null" && value.isNull()))
            return value;
        fail(node.offset, tr("The value does not have the type of its tag, !!%1.").arg(toQString(type)));
    }

    Value plainValue(const YamlNode& node)
    {
        PlainScalar scalar = resolvePlainScalar(node.text);
        if (scalar.reading == PlainScalar::Reading::Text)
            return node.text;
        if (scalar.reading == PlainScalar::Reading::NotFinite)
            fail(node.offset, tr("Kubernetes has no number %1. Quote it if it is text.").arg(toQString(node.text)));
        if (scalar.reading == PlainScalar::Reading::Respelled) {
            m_documents.back().warnings.push_back(
                {currentPath(), m_source.placeAt(node.offset),
                 tr("%1 is read as the number %2. Quote it if it is text.")
                     .arg(toQString(node.text), toQString(scalar.value.scalarText()))});
        }
        return std::move(scalar.value);
    }

    void chargeForCopy(const Built& built, std::size_t offset)
    {
        m_copiedValues += built.values;
        m_copiedBytes += built.bytes;
        if (m_aliases == Aliases::Refuse || m_copiedValues > limits::aliasValues ||
            m_copiedBytes > limits::aliasBytes) {
            fail(offset, tr("Aliases expand beyond the limit of %L1 values or %2 MiB.")
                             .arg(limits::aliasValues)
                             .arg(limits::aliasBytes / limits::mebibyte));
        }
    }

    Built expandAlias(const YamlNode& node)
    {
        if (std::ranges::find(m_open, node.anchor, &Collection::anchor) != m_open.end())
            fail(node.offset, tr("This alias is inside the value that it names."));
        const auto found = m_anchors.find(std::string(node.anchor));
        if (found == m_anchors.end())
            throw m_source.errorAt(node.offset, unknownAliasMessage());
        if (m_open.size() + found->second.depth > limits::depth)
            throw m_source.errorAt(node.offset, tooDeepMessage());
        chargeForCopy(found->second, node.offset);
        return found->second;
    }

    void finish(Built built, const YamlNode& node)
    {
        if (!node.anchor.empty()) {
            chargeForCopy(built, node.offset);
            m_anchors[std::string(node.anchor)] = built;
        }
        add(std::move(built), node);
    }

    void add(Built built, const YamlNode& node)
    {
        if (m_open.empty()) {
            m_documents.back().value = std::move(built.value);
            return;
        }
        Collection& parent = m_open.back();
        parent.built.values += built.values;
        parent.built.bytes += built.bytes;
        parent.built.depth = std::max(parent.built.depth, built.depth + 1);
        if (expectsKey()) {
            if (built.value.isNull() || built.depth > 0)
                refuseKey(node.offset);
            parent.keys.push_back({node.offset, node.isPlain && node.text == "<<"});
            parent.built.value.editMembers().push_back({built.value.scalarText(), Value()});
            parent.awaitsValue = true;
        } else if (parent.awaitsValue) {
            parent.built.value.editMembers().back().value = std::move(built.value);
            parent.awaitsValue = false;
        } else {
            parent.built.value.append(std::move(built.value));
        }
    }

    void settleMembers(Collection& map)
    {
        Value::Object& members = map.built.value.editMembers();
        const bool merges = std::ranges::any_of(map.keys, &Key::isMerge);
        if (!merges && !hasRepeatedKey(members))
            return;
        warnOfRepeatedKeys(members, map.keys);
        if (merges)
            members = withMergesExpanded(std::move(members), map.keys);
        keepLastOfEachKey(members);
    }

    void warnOfRepeatedKeys(const Value::Object& members, const std::vector<Key>& keys)
    {
        std::unordered_map<std::string_view, std::size_t> lastIndexOfKey;
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (keys[index].isMerge)
                continue;
            const auto& [key, value] = members[index];
            const std::size_t earlier = std::exchange(lastIndexOfKey.try_emplace(key, index).first->second, index);
            if (earlier != index && members[earlier].value != value) {
                m_documents.back().warnings.push_back(
                    repeatedKeyWarning(m_source, currentPath().child(key), keys[earlier].offset, keys[index].offset));
            }
        }
    }

    /// As in kubectl, a merge overrides the keys before it and yields to those after it, and its first map wins.
    Value::Object withMergesExpanded(Value::Object members, const std::vector<Key>& keys) const
    {
        Value::Object expanded;
        for (std::size_t index = 0; index < members.size(); ++index) {
            const auto merge = [&](Value& map) {
                if (!map.isObject())
                    fail(keys[index].offset,
                         YamlValueBuilder::tr("The merge key \"<<\" needs a map or a list of maps."));
                std::ranges::move(map.editMembers(), std::back_inserter(expanded));
            };
            Value& value = members[index].value;
            if (!keys[index].isMerge)
                expanded.push_back(std::move(members[index]));
            else if (value.isArray())
                std::for_each(value.editItems().rbegin(), value.editItems().rend(), merge);
            else
                merge(value);
        }
        return expanded;
    }

    const SourceText& m_source;
    Aliases m_aliases;
    const ReadObserver& m_observer;
    std::vector<RawDocument> m_documents;
    std::vector<Collection> m_open;
    std::unordered_map<std::string, Built> m_anchors;
    std::size_t m_nodeCount = 0;
    std::size_t m_copiedValues = 0;
    std::size_t m_copiedBytes = 0;
};

} // namespace

Result<std::vector<RawDocument>> readYaml(const SourceText& source, Aliases aliases, const ReadObserver& observer)
{
    YamlValueBuilder builder(source, aliases, observer);
    if (const Result<> parsed = parseYamlEvents(source, builder); !parsed)
        return parsed.error();
    return std::move(builder).take();
}

} // namespace claimboard
