#include "targets.h"

#include "api/codec/decode.h"
#include "cluster/remote/watch/tablewire.h"
#include "cluster/remote/watch/wire.h"
#include "manifest/json/json.h"

namespace claimboard::fuzz {

namespace {

std::vector<std::string> linesOf(std::string_view stream, std::size_t pieceSize)
{
    std::vector<std::string> lines;
    cluster::LineSplitter splitter;
    const auto keep = [&](std::string_view line) {
        lines.emplace_back(line);
        return Result<>();
    };
    for (std::size_t start = 0; start < stream.size() && splitter.feed(stream.substr(start, pieceSize), keep);)
        start += pieceSize;
    return lines;
}

/// Of what a snapshot derives from its objects.
std::vector<std::size_t> indexSizes(const api::Snapshot& snapshot)
{
    std::vector<std::size_t> sizes{snapshot.nodes().size(), snapshot.pools().size(), snapshot.widePools().size(),
                                   snapshot.pendingPods().size(), snapshot.podsWithAffinity().size()};
    for (const auto& entry : snapshot.nodes())
        sizes.push_back(entry.second->pools.size());
    return sizes;
}

void applyLine(std::string_view line, const cluster::ServedKind& kind, api::SnapshotBuilder& builder)
{
    std::ignore = cluster::readPageHead(line);
    std::ignore = cluster::readPageItems(line, kind, [&](const cluster::WireObject& item) {
        if (item.hasName())
            builder.put(api::decode(item.manifest));
    });

    const Result<cluster::WatchEvent> event = cluster::readWatchEvent(line, kind);
    if (!event || event->type == cluster::WatchEvent::Type::Bookmark)
        return;
    const api::ObjectPtr object = api::decode(event->object.manifest);
    require(object->kind == kind.kind && !object->name.empty(), "an event is about a named object of the watched kind");
    require(static_cast<bool>(parseJson(toJson(object->name))), "a name is valid text");
    if (event->type == cluster::WatchEvent::Type::Deleted)
        builder.remove(object->ref());
    else
        builder.put(object);
}

void checkTable(std::string_view line, const cluster::ServedKind& kind)
{
    std::vector<api::ObjectPtr> rows;
    if (Result<cluster::TablePage> page = cluster::readTablePage(line, kind))
        rows = std::move(page->rows);
    const Result<cluster::TableEvent> event = cluster::readTableEvent(line, kind);
    require(event || !event.error().message.isEmpty(), "a refused event has a cause");
    if (event && event->row)
        rows.push_back(event->row);
    for (const api::ObjectPtr& row : rows) {
        require(dynamic_cast<const cluster::TableRow*>(row.get()) && row->kind == kind.kind && !row->name.empty(),
                "a table has only named rows of its kind");
    }
}

} // namespace

/// The first line names the kind. Each of the others is a watch event, or a page of a list or a table.
void checkWatch(std::string_view input)
{
    const std::vector<std::string> lines = linesOf(input, input.size());
    require(linesOf(input, 1 + input.size() % 7) == lines, "lines do not depend on how the bytes arrive");
    const api::ApiKind* known = lines.empty() ? nullptr : api::findApiKindByAlias(lines.front());
    if (!known)
        return;
    const cluster::ServedKind kind{known->name,
                                   known->name.group().isEmpty() ? "v1" : known->name.group().string() + "/v1"};

    api::SnapshotBuilder builder;
    api::SnapshotPtr snapshot = builder.build();
    for (const std::string& line : std::span(lines).subspan(1)) {
        checkTable(line, kind);
        applyLine(line, kind, builder);
        snapshot = builder.build();
    }
    api::SnapshotBuilder fresh;
    for (const auto& entry : snapshot->table(kind.kind))
        fresh.put(entry.second);
    require(indexSizes(*fresh.build()) == indexSizes(*snapshot), "events lead to the indexes that a fresh list gives");
}

} // namespace claimboard::fuzz
