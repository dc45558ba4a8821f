#include "plugin/plugincompletion.h"

#include "api/workloads/workloadkinds.h"
#include "base/text.h"
#include "completion/completion.h"
#include "plugin/commands.h"
#include "plugin/objectnames.h"

namespace claimboard::app {

namespace {

using Directive = Completion::Directive;

QList<QCommandLineOption> optionsOf(const std::vector<Flag>& flags)
{
    QList<QCommandLineOption> options;
    for (const Flag flag : flags)
        options.append(infoOf(flag).option());
    return options;
}

Completion commandNames()
{
    Completion completion;
    for (const Command& command : allCommands())
        completion.candidates.push_back(
            {QString::fromLatin1(command.name), QCoreApplication::translate("Commands", command.summary)});
    return completion;
}

Completion namesOfKind(const api::ApiKind* kind, const CommandLine& line)
{
    QStringList names;
    for (const api::ObjectKey& key : kind ? objectNamesOf(*kind, line) : std::vector<api::ObjectKey>())
        names.append(toQString(key.name));
    names.sort();
    names.removeDuplicates();
    return Completion::ofWords(names);
}

Completion nodeNames(const CommandLine& line)
{
    return namesOfKind(api::findApiKind(api::kind::Node), line);
}

/// For a value that goes on after an equals sign.
Completion beforeCount(Completion completion)
{
    for (Completion::Candidate& candidate : completion.candidates) {
        if (!candidate.word.endsWith(u'/'))
            candidate.word += u'=';
    }
    completion.directive = Directive::StartOfWord;
    return completion;
}

/// KIND/NAME, or KIND/NAMESPACE/NAME where that is being typed.
Completion objectReferences(const QString& prefix, const CommandLine& line)
{
    const QStringList parts = prefix.split(u'/');
    QStringList words;
    if (parts.size() == 1) {
        words = {QStringLiteral("pod/"), QStringLiteral("claim/")};
        for (const api::WorkloadKind& workload : api::workloadKinds())
            words.append(toQString(workload.kind.view()).toLower() + u'/');
        return Completion::ofWords(words, Directive::StartOfWord);
    }

    const api::ApiKind* kind = api::findApiKindByAlias(parts.first().toStdString());
    const bool hasNamespace = parts.size() > 2;
    if (!kind || (hasNamespace && !kind->isNamespaced()))
        return {};
    const std::vector<api::ObjectKey> keys =
        objectNamesOf(*kind, line, hasNamespace ? Atom(parts.at(1).toStdString()) : Atom());
    for (const api::ObjectKey& key : keys)
        words.append(parts.first() + u'/' + toQString(hasNamespace ? key.toString() : key.name));
    words.sort();
    words.removeDuplicates();
    return Completion::ofWords(words);
}

Completion valuesOf(const FlagInfo& info, const QString& prefix, const Command* command, const CommandLine& line)
{
    QStringList words;
    switch (info.flag) {
    case Flag::Context:
        return Completion::ofContexts(line.value(Flag::Kubeconfig));
    case Flag::Namespace:
        return namesOfKind(api::findApiKind(api::kind::Namespace), line);
    case Flag::Output:
        return Completion::ofWords(command ? command->formats : QStringList());
    case Flag::To:
        for (const std::string& version : conversionTargets())
            words.append(toQString(version));
        return Completion::ofWords(words);
    default:
        break;
    }

    // The rest go by how the help writes their value, where a word in lower case stands for itself.
    const QString value = QString::fromLatin1(info.valueName);
    if (value.startsWith(u"FILE"))
        return Completion::ofFiles();
    if (value.startsWith(u"NODE") || value.startsWith(u"KIND/NAME")) {
        const Completion names = value.startsWith(u"NODE") ? nodeNames(line) : objectReferences(prefix, line);
        return value.endsWith(u"=N") ? beforeCount(names) : names;
    }
    words = value.split(u'|');
    words.removeIf([](const QString& word) { return !word.isLower(); });
    return Completion::ofWords(words);
}

Completion operandsOf(const Command& command, const QString& prefix, const CommandLine& line)
{
    QStringList operands = line.operands();
    QString subject = line.command();
    if (subject == u"plan") {
        if (operands.isEmpty())
            return Completion::ofWords({QStringLiteral("nodes"), QStringLiteral("drain"), QStringLiteral("room")});
        subject = operands.takeFirst();
    }
    if (subject == u"drain")
        return nodeNames(line);
    if (subject == u"why" || subject == u"room") {
        if (operands.isEmpty())
            return objectReferences(prefix, line);
        if (operands.size() == 1 && !operands.first().contains(u'/'))
            return namesOfKind(api::findApiKindByAlias(operands.first().toStdString()), line);
    }
    return Completion::ofOptions(optionsOf(command.flags));
}

Completion completionAt(const Cursor& cursor)
{
    const Result<CommandLine> line =
        CommandLine::parse(QStringList(QCoreApplication::applicationName()) + cursor.before);
    if (!line)
        return {};
    const Command* command = findCommand(line->command());
    for (const FlagInfo& info : allFlags()) {
        if (cursor.option == QLatin1String(info.longName))
            return valuesOf(info, cursor.prefix, command, *line);
    }
    if (cursor.isInOptionName()) {
        std::vector<Flag> flags = command ? command->flags : std::vector{Flag::Version};
        flags.push_back(Flag::Help);
        return Completion::ofOptions(optionsOf(flags));
    }
    if (!command)
        return line->command().isEmpty() || line->command() == u"help" ? commandNames() : Completion();
    // -f takes several files.
    if (line->has(Flag::File) && cursor.before.last() == line->value(Flag::File))
        return Completion::ofFiles();
    return operandsOf(*command, cursor.prefix, *line);
}

} // namespace

QString completePluginWords(const QStringList& words)
{
    QList<QCommandLineOption> options;
    for (const FlagInfo& info : allFlags())
        options.append(info.option());
    const Cursor cursor = Cursor::after(words, options);
    return completionAt(cursor).toText(cursor.prefix);
}

} // namespace claimboard::app
