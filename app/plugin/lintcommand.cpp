#include "authoring/lint.h"
#include "cluster/cluster.h"
#include "cluster/sandbox/customkinds.h"
#include "manifest/json/json.h"
#include "plugin/commands.h"
#include "simulation/refusals.h"
#include "translations/translations.h"

#include <QEventLoop>

#include <algorithm>

namespace claimboard::app {

namespace {

class LintCommand
{
    Q_DECLARE_TR_FUNCTIONS(LintCommand)
};

/// Null if the cluster publishes no schema. The built-in schema is used then.
std::shared_ptr<const Value> awaitOpenApi(cluster::Cluster& live, const std::string& apiVersion)
{
    QEventLoop loop;
    std::shared_ptr<const Value> document;
    live.fetchOpenApi(apiVersion, &loop, [&](const Result<std::shared_ptr<const Value>>& fetched) {
        if (fetched)
            document = *fetched;
        loop.quit();
    });
    loop.exec();
    return document;
}

std::vector<std::vector<api::Refusal>> refusalsFor(const std::vector<api::ObjectPtr>& objects,
                                                   const api::Snapshot& snapshot)
{
    std::vector<std::vector<api::Refusal>> all;
    for (const std::vector<engine::Reason>& reasons : engine::refusalsOf(objects, snapshot)) {
        all.emplace_back();
        for (const engine::Reason& reason : reasons)
            all.back().push_back(
                {reason.message.toString(), reason.subjects.empty() ? api::GroupKind() : reason.subjects.front().kind});
    }
    return all;
}

/// A live cluster is asked for its schemas and versions, unless --kube-version has put another release in its place.
api::LintOptions lintOptionsFor(const Invocation& invocation, const api::SnapshotPtr& snapshot)
{
    const CommandLine& line = invocation.line();
    api::LintOptions options{.defaultNamespace = invocation.defaultNamespace()};
    if (!snapshot) {
        options.release = api::withGates(line.release().value_or(api::Release()), line.gates());
        return options;
    }

    options.refusalsOf = [snapshot](const std::vector<api::ObjectPtr>& objects) {
        return refusalsFor(objects, *snapshot);
    };
    cluster::Cluster* live = invocation.liveCluster();
    options.schemaOf = [live, snapshot, known = std::map<std::string, std::shared_ptr<const Value>>()](
                           const Value& manifest) mutable -> std::optional<Schema> {
        const std::string apiVersion = manifest["apiVersion"].string();
        if (!known.contains(apiVersion))
            known[apiVersion] = live ? awaitOpenApi(*live, apiVersion) : cluster::customOpenApi(*snapshot, apiVersion);
        const std::shared_ptr<const Value>& document = known[apiVersion];
        return document ? Schema::ofKind(document, apiVersion, manifest["kind"].text()) : std::nullopt;
    };
    options.servedVersionsOf = invocation.servedVersions();
    return options;
}

bool isLintError(const Problem& problem)
{
    return problem.severity == Problem::Severity::Error;
}

Value problemsAsJson(const std::vector<Problem>& problems)
{
    Value list = Value::array();
    for (const Problem& problem : problems) {
        list.append(Value::object({{"file", problem.place.file.toStdString()},
                                   {"line", problem.place.line},
                                   {"column", problem.place.column},
                                   {"field", problem.place.field.toStdString()},
                                   {"severity", isLintError(problem) ? "error" : "warning"},
                                   {"message", problem.message.toStdString()}}));
    }
    return Value::object({{"problems", list}});
}

/// In the form of a compiler's messages, which editors can jump to.
void printProblems(const std::vector<Problem>& problems, std::size_t objects, const Terminal& terminal)
{
    for (const Problem& problem : problems) {
        const Place position{problem.place.file, problem.place.line, problem.place.column};
        terminal.printLine(0, {{Problem{position, {}}.toString() + u':', Ink::Strong},
                               isLintError(problem) ? Span(LintCommand::tr("error:"), Ink::Bad)
                                                    : Span(LintCommand::tr("warning:"), Ink::Warning),
                               Problem{{.field = problem.place.field}, problem.message}.toString()});
    }
    const auto errors = static_cast<int>(std::ranges::count_if(problems, isLintError));
    terminal.printLine(
        0, {LintCommand::tr("%n object(s) checked: %1, %2.", nullptr, static_cast<int>(objects))
                .arg(LintCommand::tr("%n error(s)", nullptr, errors),
                     LintCommand::tr("%n warning(s)", nullptr, static_cast<int>(problems.size()) - errors))});
}

} // namespace

Result<ExitStatus> runLint(Invocation& invocation)
{
    if (invocation.printsJson())
        installTranslations(QLocale(QLocale::English));

    // One file that cannot be read does not hide what is wrong with the others.
    std::vector<Document> documents;
    std::vector<Problem> problems;
    for (const QString& path : invocation.line().values(Flag::File)) {
        if (Result<std::vector<Document>> read = readDocuments(path)) {
            std::ranges::move(*read, std::back_inserter(documents));
        } else {
            Terminal::fail(read.error());
            problems.push_back({read.error().place, read.error().message});
        }
    }
    const bool hasUnreadFiles = !problems.empty();
    if (documents.empty() && !hasUnreadFiles)
        return invocation.noManifestsError();

    const Result<api::SnapshotPtr> snapshot =
        invocation.line().namesSource() ? invocation.readCluster() : api::SnapshotPtr();
    if (!snapshot)
        return snapshot.error();
    std::ranges::move(api::lint(documents, snapshot->get(), lintOptionsFor(invocation, *snapshot)),
                      std::back_inserter(problems));

    if (invocation.printsJson()) {
        if (const Result<> written = Terminal::write(toJson(problemsAsJson(problems), JsonLayout::Indented) + '\n');
            !written)
            return written.error();
    } else if (!documents.empty()) {
        printProblems(problems, documents.size(), invocation.terminal());
    }
    if (hasUnreadFiles)
        return ExitStatus::BadInput;
    return std::ranges::any_of(problems, isLintError) ? ExitStatus::Refused : ExitStatus::Fine;
}

} // namespace claimboard::app
