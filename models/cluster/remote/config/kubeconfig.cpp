#include "cluster/remote/config/kubeconfig.h"

#include "base/files.h"
#include "base/text.h"
#include "cluster/remote/config/kubeconfigentries.h"
#include "cluster/remote/config/serviceaccount.h"
#include "manifest/yaml/yaml.h"

#include <QCoreApplication>

#include <map>

namespace claimboard::cluster {

namespace {

/// Gathers the entries of several files. The first file to define a name supplies that whole entry.
class KubeconfigMerger
{
    Q_DECLARE_TR_FUNCTIONS(Kubeconfig)

public:
    explicit KubeconfigMerger(KubeOverrides overrides = {})
        : m_overrides(std::move(overrides))
    {
    }

    void add(const Result<std::string>& text, const QString& file);
    Kubeconfig finish(const QString& explicitFile);

private:
    struct Entry {
        Value body;
        QString file;
        bool isRepeated = false;
    };
    struct Section {
        std::string_view list;
        std::string_view key;
        std::map<QString, Entry> entries;
    };

    Result<> addDocument(const Result<std::string>& text, const QString& file);
    void addDefaultContext();
    Result<> resolve(KubeContext& context, const Entry& entry) const;
    static Error locate(Error error, const Section& section, const QString& name);
    static Result<const Entry*> lookUp(const Section& section, const QString& name, const Entry& referrer);
    static Result<const Entry*> entryFor(const Section& section, const QString& chosenName, const Entry& context);

    static QString nameIn(const Section& section, const QString& chosenName, const Entry& context)
    {
        return chosenName.isEmpty() ? toQString(context.body[section.key].scalarText()) : chosenName;
    }

    /// Reads the entry that a flag or else the context names, with the fields of `flags` in place of its own.
    template <typename T>
    static Result<> readInto(T& target, Result<T> (*read)(const Value&, const QDir&), const Section& section,
                             const Entry& context, const QString& chosenName, const Value& flags)
    {
        const Result<const Entry*> entry = entryFor(section, chosenName, context);
        if (!entry)
            return entry.error();
        Value body = (*entry)->body;
        for (const Value::Member& flag : flags.members())
            body.set(flag.key, flag.value);
        Result<T> value = read(body, QFileInfo((*entry)->file).absoluteDir());
        if (!value) {
            Error error = value.error();
            if (!(*entry)->file.isEmpty() && !flags.contains(error.place.field.toStdString()))
                return locate(error, section, nameIn(section, chosenName, context));
            // Each flag is named after its field, but for --as-group.
            error.place.field.replace(QStringLiteral("as-groups"), QStringLiteral("as-group")).prepend(u"--");
            return error;
        }
        target = std::move(*value);
        return {};
    }

    KubeOverrides m_overrides;
    Kubeconfig m_config;
    std::vector<Problem> m_warnings;
    Section m_clusters{"clusters", "cluster"};
    Section m_users{"users", "user"};
    Section m_contexts{"contexts", "context"};
};

void KubeconfigMerger::add(const Result<std::string>& text, const QString& file)
{
    if (const Result<> added = addDocument(text, file); !added) {
        m_config.errors.push_back(added.error());
        m_config.errors.back().place.file = file;
    }
}

Result<> KubeconfigMerger::addDocument(const Result<std::string>& text, const QString& file)
{
    if (!text)
        return text.error();
    const Result<Value> document = parseYaml(*text, file, &m_warnings);
    if (!document)
        return document.error();
    if (document->isNull())
        return {};
    if (!document->isObject() || (document->contains("kind") && (*document)["kind"].text() != "Config"))
        return Error::badInput(tr("This is not a kubeconfig."));

    for (Section* section : {&m_clusters, &m_users, &m_contexts}) {
        for (const Value& item : (*document)[section->list].items()) {
            const auto [entry, isNew] =
                section->entries.emplace(toQString(item["name"].scalarText()), Entry{item[section->key], file});
            entry->second.isRepeated |= !isNew && entry->second.file == file;
        }
    }
    // An unreadable file before this one may have chosen another context.
    if (m_config.currentContext.isEmpty() && m_config.errors.empty())
        m_config.currentContext = toQString((*document)["current-context"].scalarText());
    m_config.files.append(file);
    return {};
}

Error KubeconfigMerger::locate(Error error, const Section& section, const QString& name)
{
    const QString entry = QStringLiteral("%1[%2]").arg(toQString(section.list), name);
    error.place = {.file = section.entries.at(name).file,
                   .field = error.place.field.isEmpty() ? entry : entry + u'.' + error.place.field};
    return error;
}

Result<const KubeconfigMerger::Entry*> KubeconfigMerger::lookUp(const Section& section, const QString& name,
                                                                const Entry& referrer)
{
    const auto found = section.entries.find(name);
    if (found == section.entries.end()) {
        return Error::badInput(
            tr("The context refers to \"%1\", which is not among the %2.").arg(name, toQString(section.list)),
            {.file = referrer.file});
    }
    if (found->second.isRepeated)
        return locate(Error::badInput(tr("The file defines this name twice.")), section, name);
    return &found->second;
}

Result<const KubeconfigMerger::Entry*> KubeconfigMerger::entryFor(const Section& section, const QString& chosenName,
                                                                  const Entry& context)
{
    if (!chosenName.isEmpty() && !section.entries.contains(chosenName)) {
        return Error::badInput(tr("\"%1\" is not among the kubeconfig's %2.").arg(chosenName, toQString(section.list)),
                               {.field = toQString(concat("--", section.key))});
    }
    static const Entry none;
    const QString name = nameIn(section, chosenName, context);
    return name.isEmpty() ? &none : lookUp(section, name, context);
}

void KubeconfigMerger::addDefaultContext()
{
    Value body;
    QString name = QStringLiteral("command-line");
    if (m_overrides.cluster.isEmpty() && m_overrides.server.isEmpty()) {
        const std::optional<ServiceAccount> account =
            m_contexts.entries.empty() ? findServiceAccount(m_overrides.serviceAccountFolder) : std::nullopt;
        if (!account)
            return;
        name = QStringLiteral("in-cluster");
        m_clusters.entries[name] = {account->cluster, m_overrides.serviceAccountFolder};
        m_users.entries[name] = {account->user, m_overrides.serviceAccountFolder};
        body.set("cluster", name.toStdString());
        body.set("user", name.toStdString());
        body.set("namespace", account->ns.toStdString());
    }
    m_contexts.entries[name] = {body};
    m_config.currentContext = name;
}

Result<> KubeconfigMerger::resolve(KubeContext& context, const Entry& entry) const
{
    if (const Result<const Entry*> single = lookUp(m_contexts, context.name, entry); !single)
        return single.error();
    if (nameIn(m_clusters, m_overrides.cluster, entry).isEmpty() && m_overrides.server.isEmpty())
        return locate(Error::badInput(tr("The context names no cluster.")), m_contexts, context.name);
    if (const Result<> server = readInto(context.server, readServerEntry, m_clusters, entry, m_overrides.cluster,
                                         m_overrides.clusterFields());
        !server)
        return server;
    // Without a user the requests are anonymous, which suits `kubectl proxy`.
    return readInto(context.user, readUserEntry, m_users, entry, m_overrides.user, m_overrides.userFields());
}

Kubeconfig KubeconfigMerger::finish(const QString& explicitFile)
{
    if (m_config.currentContext.isEmpty() && m_config.errors.empty())
        addDefaultContext();
    for (const auto& [name, entry] : m_contexts.entries) {
        KubeContext context{.name = name,
                            .ns = toQString(entry.body["namespace"].scalarText()),
                            .explicitFile = explicitFile,
                            .overrides = m_overrides};
        for (const Problem& warning : m_warnings)
            context.warnings.append(warning.toString());
        if (const Result<> resolved = resolve(context, entry); !resolved) {
            context.error = resolved.error();
            if (!context.error->place.file.isEmpty())
                context.error->nextStep = tr("Correct the kubeconfig, or choose another context.");
        }
        m_config.contexts.push_back(std::move(context));
    }
    return std::move(m_config);
}

} // namespace

QStringList Kubeconfig::searchPath(const QString& explicitFile)
{
    QStringList files{explicitFile};
    if (explicitFile.isEmpty())
        files = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (files.isEmpty())
        files.append(QDir::home().filePath(QStringLiteral(".kube/config")));
    for (QString& file : files)
        file = QFileInfo(file).absoluteFilePath();
    files.removeDuplicates();
    return files;
}

Kubeconfig Kubeconfig::load(const QString& explicitFile, const KubeOverrides& overrides)
{
    KubeconfigMerger merger(overrides);
    for (const QString& file : searchPath(explicitFile)) {
        if (!explicitFile.isEmpty() || QFileInfo::exists(file))
            merger.add(readFile(file, kubeconfigFileLimit), file);
    }
    return merger.finish(explicitFile);
}

Kubeconfig Kubeconfig::parse(std::string_view text, const QString& fileName)
{
    KubeconfigMerger merger;
    merger.add(std::string(text), fileName);
    return merger.finish(fileName);
}

const KubeContext* Kubeconfig::find(const QString& name) const
{
    const auto found = std::ranges::find(contexts, name, &KubeContext::name);
    return found != contexts.end() ? &*found : nullptr;
}

Result<KubeContext> Kubeconfig::choose(const QString& name) const
{
    if (!errors.empty())
        return errors.front();
    const QString wanted = name.isEmpty() ? currentContext : name;
    if (const KubeContext* context = find(wanted); context && !wanted.isEmpty())
        return context->error ? Result<KubeContext>(*context->error) : *context;

    if (contexts.empty()) {
        return Error{.message = KubeconfigMerger::tr("No kubeconfig with a context was found."),
                     .nextStep = KubeconfigMerger::tr("Name one with --kubeconfig or KUBECONFIG.")};
    }
    QStringList names;
    for (const KubeContext& context : contexts)
        names.append(context.name);
    return Error{.message = wanted.isEmpty() ? KubeconfigMerger::tr("The kubeconfig has no current context.")
                                             : KubeconfigMerger::tr("The kubeconfig has no context %1.").arg(wanted),
                 .nextStep = KubeconfigMerger::tr("Choose one of these with --context: %1").arg(names.join(u", "))};
}

} // namespace claimboard::cluster
