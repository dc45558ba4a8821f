#include "views/drafts/draftfiles.h"

#include "base/files.h"
#include "manifest/sourcetext.h"

namespace claimboard::views {

Result<std::string> readDraftFiles(const QStringList& paths)
{
    std::string text;
    for (const QString& path : paths) {
        Result<std::string> bytes = readFile(path, draftFileBytes);
        if (!bytes)
            return bytes.error();
        const auto source = SourceText::decode(std::move(*bytes), {displayNameOfFile(path), 1, 1});
        if (!source)
            return source.error();
        text = joinDocuments(std::move(text), (*source)->text());
    }
    return text;
}

std::string joinDocuments(std::string first, std::string_view second)
{
    if (first.find_first_not_of(" \n") == std::string::npos)
        return std::string(second);
    if (!first.ends_with('\n'))
        first += '\n';
    // A directive may follow only the end of a document.
    if (second.starts_with('%'))
        first += "...\n";
    else if (!second.starts_with("---"))
        first += "---\n";
    return first.append(second);
}

} // namespace claimboard::views
