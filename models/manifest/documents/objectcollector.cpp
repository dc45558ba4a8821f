#include "manifest/documents/objectcollector.h"

#include "base/similar.h"
#include "base/text.h"
#include "manifest/documents/kubectloutput.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace claimboard {

namespace {

constexpr std::string_view listSuffix = "List";

class ObjectSourceMap : public SourceMap
{
public:
    ObjectSourceMap(std::shared_ptr<const FieldLocator> locator, FieldPath root)
        : m_locator(std::move(locator))
        , m_root(std::move(root))
    {
    }

    Place locate(std::string_view field) const override
    {
        FieldPath path = m_root;
        const FieldPath inner = FieldPath::parse(field);
        for (const FieldPath::Step& step : inner.steps())
            path.push(step);
        Place place = m_locator->locate(path);
        place.field = toQString(field);
        return place;
    }

private:
    std::shared_ptr<const FieldLocator> m_locator;
    FieldPath m_root;
};

class ObjectCollector
{
    Q_DECLARE_TR_FUNCTIONS(ObjectCollector)

public:
    explicit ObjectCollector(std::shared_ptr<const FieldLocator> locator)
        : m_locator(std::move(locator))
    {
    }

    std::vector<Document> take() && { return std::move(m_objects); }

    Result<> addDocument(std::size_t index, RawDocument& document, const ItemType& type)
    {
        m_path = FieldPath().child(index);
        m_hasWarnings = !document.warnings.empty();
        m_objectAtPath.clear();
        // `jq .items` prints a bare array.
        Result<> added = document.value.isArray() ? addItems(document.value, type) : add(document.value, type);
        for (std::size_t next = 0; added && next < document.warnings.size(); ++next)
            added = assign(document.warnings[next]);
        return added;
    }

private:
    Result<> add(Value& value, const ItemType& type)
    {
        if (value.isNull())
            return {};
        if (!value.isObject())
            return errorAt({}, tr("Expected a Kubernetes object, with apiVersion and kind."));
        if (isList(value)) {
            if (isListCutShort(value))
                return errorAt({}, tr("The list has no kind, which comes last. The file was probably cut short."));
            const ItemType itemType = ItemType::ofList(value);
            m_path.push("items");
            Result<> added = addItems(value.edit("items"), itemType);
            m_path.pop();
            return added;
        }
        if (Result<> named = ensureText(value, "kind", type.kind); !named)
            return named;
        if (Result<> named = ensureText(value, "apiVersion", type.apiVersion); !named)
            return named;
        if (m_hasWarnings)
            m_objectAtPath[{m_path.steps().begin() + 1, m_path.steps().end()}] = m_objects.size();
        m_objects.push_back({std::move(value), std::make_shared<ObjectSourceMap>(m_locator, m_path)});
        return {};
    }

    /// Like kubectl, this takes anything with an array of items for a list.
    static bool isList(const Value& value)
    {
        const Value* items = value.find("items");
        return (items && items->isArray()) || value["kind"].text() == listSuffix ||
               (items && items->isNull() && value["kind"].text().ends_with(listSuffix));
    }

    Result<> addItems(Value& items, const ItemType& type)
    {
        if (!items.isArray() && !items.isNull())
            return errorAt({}, tr("The items of a List must be a list."));
        std::size_t index = 0;
        for (Value& item : items.editItems()) {
            m_path.push(index++);
            if (Result<> added = add(item, type); !added)
                return added;
            m_path.pop();
        }
        return {};
    }

    Result<> ensureText(Value& object, std::string_view key, const std::string& inferred) const
    {
        const Value& written = std::as_const(object)[key];
        if (!written.text().empty())
            return {};
        if (!written.isNull() && !written.isString())
            return errorAt(key, tr("This field must be text."));
        if (inferred.empty())
            return missingField(object, key);
        object.take(key);
        object.editMembers().insert(object.editMembers().begin(), {std::string(key), inferred});
        return {};
    }

    Error missingField(const Value& object, std::string_view key) const
    {
        std::vector<std::string> keys;
        for (const Value::Member& member : object.members())
            keys.push_back(member.key);
        if (const auto similar = closestMatch(key, keys); similar && *similar != key)
            return errorAt(*similar, tr("The object has no %1. Is this field meant to be it?").arg(toQString(key)));
        return errorAt(key, tr("The object has no %1.").arg(toQString(key)));
    }

    Error errorAt(std::string_view field, const QString& message) const
    {
        return Error::badInput(message, ObjectSourceMap(m_locator, m_path).locate(field));
    }

    /// Gives a warning to the object that it is about. The fields of a list matter only where they hide objects.
    Result<> assign(ReadWarning& warning)
    {
        const std::vector<FieldPath::Step>& steps = warning.path.steps();
        for (auto field = steps.begin(); field != steps.end(); ++field) {
            if (const auto found = m_objectAtPath.find({steps.begin(), field}); found != m_objectAtPath.end()) {
                warning.place.field = toQString(FieldPath({field, steps.end()}).toString());
                m_objects[found->second].warnings.push_back(
                    {warning.place, warning.message, Problem::Severity::Warning});
                return {};
            }
        }
        if (!warning.isRepeatedKey || (keyOf(steps.back()) != "items" && keyOf(steps.back()) != "kind"))
            return {};
        return Error{.message = tr("A list and another document run into each other, so objects would be lost."),
                     .nextStep = tr("Put a line with \"---\" between them, or pass them as separate files."),
                     .place = warning.place};
    }

    std::shared_ptr<const FieldLocator> m_locator;
    std::vector<Document> m_objects;
    FieldPath m_path; ///< Starts with the index of the document.
    bool m_hasWarnings = false;
    /// Indexes into m_objects by the path within the current document. Filled only if that has warnings.
    std::map<std::vector<FieldPath::Step>, std::size_t> m_objectAtPath;
};

} // namespace

ItemType ItemType::ofList(const Value& list)
{
    const std::string_view kind = list["kind"].text();
    if (kind == listSuffix || !kind.ends_with(listSuffix))
        return {};
    return {list["apiVersion"].string(), std::string(kind.substr(0, kind.size() - listSuffix.size()))};
}

bool isListCutShort(const Value& list)
{
    return list.contains("apiVersion") && list["kind"].isNull();
}

Result<std::vector<Document>> collectObjects(ParsedText parsed, const ItemType& type)
{
    ObjectCollector collector(std::move(parsed.locator));
    for (std::size_t index = 0; index < parsed.documents.size(); ++index) {
        if (const Result<> added = collector.addDocument(index, parsed.documents[index], type); !added)
            return added.error();
    }
    return std::move(collector).take();
}

Result<std::vector<Document>> parseObjects(std::string bytes, const QString& fileName, const ReadObserver& observer)
{
    const auto source = SourceText::decode(std::move(bytes), {.file = fileName, .line = 1, .column = 1});
    if (!source)
        return source.error();
    Result<ParsedText> parsed = parseText(*source, observer);
    Result<std::vector<Document>> objects = parsed ? collectObjects(*std::move(parsed)) : parsed.error();
    if (objects || objects.error().category == Error::Category::Cancelled)
        return objects;
    return recogniseKubectlOutput(**source).value_or(objects.error());
}

} // namespace claimboard
