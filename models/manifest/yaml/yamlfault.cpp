#include "manifest/yaml/yamlfault.h"

#include "base/text.h"

#include <QCoreApplication>

namespace claimboard {

namespace {

class YamlFaults
{
    Q_DECLARE_TR_FUNCTIONS(YamlFaults)
};

/// The line at `offset`, and as many before it as are asked for.
std::string_view linesAround(std::string_view text, std::size_t offset, int linesBefore = 0)
{
    std::size_t start = offset;
    for (int line = 0; line <= linesBefore && start != std::string_view::npos; ++line)
        start = start == 0 ? std::string_view::npos : text.rfind('\n', start - 1);
    start = start == std::string_view::npos ? 0 : start + 1;
    return text.substr(start, text.find('\n', offset) - start);
}

QString rewordYamlProblem(std::string_view problem)
{
    if (problem == "did not find expected key" || problem == "did not find expected '-' indicator" ||
        problem == "did not find expected <document start>")
        return YamlFaults::tr("This does not continue the lines above it. Check its indentation and quotes.");
    if (problem.starts_with("mapping values are not allowed"))
        return YamlFaults::tr("A key cannot start here. Check the indentation, or quote a value that holds a colon.");
    if (problem == "did not find expected ',' or '}'")
        return YamlFaults::tr("Expected a comma or \"}\".");
    if (problem == "did not find expected ',' or ']'")
        return YamlFaults::tr("Expected a comma or \"]\".");
    if (problem == "found character that cannot start any token" || problem == "did not find expected node content")
        return YamlFaults::tr("This character cannot start a value.");
    return YamlFaults::tr("This is not valid YAML: %1.").arg(toQString(problem));
}

} // namespace

Error explainYamlFault(const SourceText& source, const YamlFault& fault)
{
    const std::string_view text = source.text();
    const std::string_view rest = text.substr(fault.offset);
    const auto offsetIn = [&](std::string_view part, std::string_view wanted) {
        const std::size_t found = part.find(wanted);
        return found == std::string_view::npos ? std::nullopt : std::optional(part.data() - text.data() + found);
    };

    if (fault.context.ends_with("a quoted scalar") && fault.problem.starts_with("found unexpected"))
        return source.errorAt(fault.contextOffset, YamlFaults::tr("This quote is never closed."));
    if (fault.context.ends_with("a tag")) {
        const std::string_view tag = text.substr(fault.contextOffset);
        return source.errorAt(fault.contextOffset, droppedTagMessage(tag.substr(0, tag.find_first_of(" \n"))));
    }
    if (fault.context.ends_with("an alias"))
        return source.errorAt(fault.contextOffset, unknownAliasMessage());
    if (rest.starts_with('\t'))
        return source.errorAt(fault.offset, YamlFaults::tr("YAML is indented with spaces, and this is a tab."));

    // What comes along when a manifest is copied from a web page, a chat or a chart.
    if (rest.starts_with("```"))
        return source.errorAt(fault.offset,
                              YamlFaults::tr("This is a Markdown code fence. Remove the lines with \"```\"."));
    if (const auto colon = offsetIn(linesAround(text, fault.offset, 1), ":\xC2\xA0"))
        return source.errorAt(*colon + 1, YamlFaults::tr("This is a no-break space. Replace it with a plain one."));
    const bool lacksColon = fault.problem == "could not find expected ':'";
    const std::size_t offset = lacksColon ? fault.contextOffset : fault.offset;
    if (const auto braces = offsetIn(linesAround(text, offset), "{{"); braces && *braces <= offset)
        return source.errorAt(*braces, templateMessage());
    if (text.starts_with("//"))
        return source.errorAt(0, YamlFaults::tr("Neither YAML nor JSON has comments with \"//\"."));

    if (lacksColon)
        return source.errorAt(offset, YamlFaults::tr("This line needs a colon and a space after its key."));
    if (rest.empty() && fault.context.starts_with("while parsing a flow"))
        return source.errorAt(fault.offset, YamlFaults::tr("The text ends before its brackets are closed."));
    return source.errorAt(fault.offset, rewordYamlProblem(fault.problem));
}

QString droppedTagMessage(std::string_view tag)
{
    return YamlFaults::tr("YAML reads \"%1\" as a tag, and would drop it. Quote a value that starts with \"!\".")
        .arg(toQString(tag));
}

QString unknownAliasMessage()
{
    return YamlFaults::tr("This alias names no anchor. Quote a value that starts with \"*\".");
}

QString templateMessage()
{
    return YamlFaults::tr("This looks like a template. Render it first, or quote the value.");
}

} // namespace claimboard
