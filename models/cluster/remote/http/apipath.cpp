#include "cluster/remote/http/apipath.h"

#include "base/text.h"

#include <QCoreApplication>

namespace claimboard::cluster {

namespace {

// The server decodes a path before it routes it, so encoding alone would not keep these within one segment.
Result<std::string> withSegment(Result<std::string> path, std::string_view segment, const char* field)
{
    if (!path)
        return path;
    if (segment.empty())
        return Error::badInput(QCoreApplication::translate("ApiPath", "A name is required."),
                               {.field = toQString(field)});
    if (segment == "." || segment == ".." || segment.find_first_of("/%") != std::string_view::npos) {
        return Error::badInput(
            QCoreApplication::translate("ApiPath", "\"%1\" cannot be a name in Kubernetes.").arg(toQString(segment)),
            {.field = toQString(field)});
    }
    return concat(*path, "/", percentEncoded(segment));
}

Result<std::string> withNamespace(const ServedKind& kind, std::string_view ns)
{
    return withSegment(groupVersionPath(kind.apiVersion) + "/namespaces", ns, "metadata.namespace");
}

} // namespace

std::string percentEncoded(std::string_view text)
{
    return QByteArray(text.data(), static_cast<qsizetype>(text.size())).toPercentEncoding().toStdString();
}

std::string groupVersionPath(std::string_view apiVersion)
{
    const std::string_view group = api::groupOf(apiVersion);
    const std::string version = percentEncoded(api::versionOf(apiVersion));
    return group.empty() ? concat("/api/", version) : concat("/apis/", percentEncoded(group), "/", version);
}

Result<std::string> collectionPath(const ServedKind& kind, std::string_view ns)
{
    if (kind.isNamespaced && !ns.empty())
        return withSegment(withNamespace(kind, ns), kind.plural, "kind");
    return withSegment(groupVersionPath(kind.apiVersion), kind.plural, "kind");
}

Result<std::string> objectPath(const ServedKind& kind, std::string_view ns, std::string_view name,
                               std::string_view subresource)
{
    if (kind.isNamespaced && ns.empty())
        return withNamespace(kind, ns);
    const Result<std::string> path = withSegment(collectionPath(kind, ns), name, "metadata.name");
    return subresource.empty() ? path : withSegment(path, subresource, "");
}

std::string withQuery(std::string path, std::string_view name, std::string_view value)
{
    if (!value.empty())
        path += concat(path.find('?') == std::string::npos ? "?" : "&", name, "=", percentEncoded(value));
    return path;
}

std::string fieldEquals(std::string_view field, std::string_view value)
{
    std::string term = concat(field, "=");
    for (const char c : value) {
        if (c == '\\' || c == ',' || c == '=')
            term += '\\';
        term += c;
    }
    return term;
}

} // namespace claimboard::cluster
