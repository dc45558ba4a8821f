#include "cluster/remote/watch/wire.h"

#include "base/text.h"
#include "cluster/remote/http/apierrors.h"
#include "manifest/json/json.h"
#include "manifest/json/jsonscanner.h"

#include <QCoreApplication>

namespace claimboard::cluster {

namespace {

bool isOpaqueField(std::string_view field)
{
    return field.ends_with(".opaque.parameters") || field.ends_with("].data");
}

/// Parses what can be parsed of a text that fails as a whole.
Value salvage(std::string_view text, const std::string& field, int depth, WireObject& object)
{
    constexpr int deepest = 12;
    if (Result<Value> whole = parseJson(text))
        return std::move(*whole);

    Value parts;
    JsonScanner scanner(text);
    const bool mayDescend = depth < deepest && !isOpaqueField(field);
    if (mayDescend && scanner.enter('{')) {
        while (const std::optional<std::string_view> key = scanner.nextKey()) {
            Value part = salvage(scanner.skipValue(), field.empty() ? concat(*key) : concat(field, ".", *key),
                                 depth + 1, object);
            parts.editMembers().push_back({toQString(*key).toStdString(), std::move(part)});
        }
    } else if (mayDescend && scanner.enter('[')) {
        while (scanner.nextItem()) {
            const std::string item = concat(field, "[", std::to_string(parts.items().size()), "]");
            parts.append(salvage(scanner.skipValue(), item, depth + 1, object));
        }
    }
    const bool isLost = parts.isNull() || !scanner.isComplete();
    if (isLost && (!object.unreadableField || isOpaqueField(*object.unreadableField)))
        object.unreadableField = field;
    return parts;
}

/// managedFields are often half of an object, and nothing needs them. The result lasts until the next call.
std::string_view withoutManagedFields(std::string_view text)
{
    JsonScanner scanner(text);
    if (!scanner.seek("metadata") || !scanner.seek("managedFields"))
        return text;
    const std::string_view fields = scanner.skipValue();
    if (scanner.hasFailed())
        return text;
    const auto start = static_cast<std::size_t>(fields.data() - text.data());
    thread_local std::string shortened;
    return shortened.assign(text.substr(0, start)).append("0").append(text.substr(start + fields.size()));
}

WireObject readWireObject(std::string_view text, const ServedKind& kind)
{
    WireObject object;
    object.manifest = salvage(withoutManagedFields(text), {}, 0, object);
    object.manifest.edit("metadata").take("managedFields");
    // The items of a built-in list lack these.
    object.manifest.take("apiVersion");
    object.manifest.take("kind");
    const std::string_view kindName = kind.kind.name();
    Value::Object& members = object.manifest.editMembers();
    members.insert(members.begin(), {{"apiVersion", kind.apiVersion}, {"kind", kindName}});
    return object;
}

} // namespace

bool WireObject::isSound() const
{
    return hasName() && (!unreadableField || isOpaqueField(*unreadableField));
}

Result<PageHead> readPageHead(std::string_view page)
{
    JsonScanner scanner(page);
    if (!scanner.seek("metadata"))
        return malformedAnswerError();
    const Result<Value> metadata = parseJson(scanner.skipValue());
    if (!metadata)
        return malformedAnswerError();
    return PageHead{(*metadata)["resourceVersion"].string(), (*metadata)["continue"].string()};
}

Result<> readPageItems(std::string_view page, const ServedKind& kind, const std::function<void(WireObject)>& visit)
{
    JsonScanner scanner(page);
    if (!scanner.seek("items"))
        return malformedAnswerError();
    if (scanner.enter('[')) {
        while (scanner.nextItem())
            visit(readWireObject(scanner.skipValue(), kind));
    } else if (scanner.skipValue() != "null") {
        return malformedAnswerError();
    }
    while (scanner.nextKey())
        scanner.skipValue();
    return scanner.isComplete() ? Result<>() : malformedAnswerError();
}

Result<WatchEvent> readWatchEvent(std::string_view line, const ServedKind& kind)
{
    std::string_view type;
    std::string_view object;
    JsonScanner scanner(line);
    if (!scanner.enter('{'))
        return malformedAnswerError();
    while (const std::optional<std::string_view> key = scanner.nextKey()) {
        const std::string_view value = scanner.skipValue();
        if (*key == "type")
            type = value;
        else if (*key == "object")
            object = value;
    }
    if (!scanner.isComplete() || !object.starts_with('{'))
        return malformedAnswerError();

    WatchEvent event{.object = readWireObject(object, kind)};
    if (type == "\"ERROR\"")
        return statusError(event.object.manifest);
    if (type == "\"BOOKMARK\"")
        event.type = WatchEvent::Type::Bookmark;
    else if (type == "\"DELETED\"" && event.object.hasName())
        event.type = WatchEvent::Type::Deleted;
    else if ((type != "\"ADDED\"" && type != "\"MODIFIED\"") || !event.object.hasName())
        return malformedAnswerError();
    return event;
}

Result<> LineSplitter::feed(std::string_view bytes, const std::function<Result<>(std::string_view)>& visit)
{
    while (!bytes.empty()) {
        const std::size_t end = bytes.find('\n');
        m_unfinished.append(bytes.substr(0, end));
        if (m_unfinished.size() > lineLimitMiB << 20U) {
            return Error{.category = Error::Category::Server,
                         .message = QCoreApplication::translate(
                                        "LineSplitter", "The server sent a line longer than the limit of %1 MiB.")
                                        .arg(lineLimitMiB)};
        }
        if (end == std::string_view::npos)
            break;
        bytes.remove_prefix(end + 1);
        const Result<> visited = m_unfinished.empty() ? Result<>() : visit(m_unfinished);
        m_unfinished.clear();
        if (!visited)
            return visited;
    }
    return {};
}

} // namespace claimboard::cluster
