#include "plugin/commandline.h"

#include "base/text.h"
#include "cel/library/time.h"

#include <QCommandLineParser>

namespace claimboard::app {

namespace {

/// Turns `-f a b`, as a shell expands `-f *.yaml`, into `-f a -f b`.
QStringList withFlagBeforeEachFile(const QStringList& arguments)
{
    const auto isFileFlag = [](const QString& word) { return word == u"-f" || word == u"--filename"; };
    QStringList expanded;
    for (const QString& word : arguments) {
        if (expanded.size() > 3 && isFileFlag(expanded.at(expanded.size() - 2)) && !word.startsWith(u'-'))
            expanded.append(QStringLiteral("-f"));
        expanded.append(word);
    }
    return expanded;
}

/// kubectl takes a switch as `--switch=true` and `--switch=false` too, and scripts write it so.
QStringList withPlainSwitches(QStringList arguments)
{
    for (const FlagInfo& info : allFlags()) {
        if (info.valueName)
            continue;
        const QString plain = QStringLiteral("--") + info.names().last();
        const QString on = plain + QStringLiteral("=true");
        const QString off = plain + QStringLiteral("=false");
        std::ranges::replace(arguments, on, plain);
        // The last one decides.
        if (arguments.lastIndexOf(off) > arguments.lastIndexOf(plain))
            arguments.removeAll(plain);
        arguments.removeAll(off);
    }
    return arguments;
}

} // namespace

Result<CommandLine> CommandLine::parse(const QStringList& arguments)
{
    QCommandLineParser parser;
    for (const FlagInfo& info : allFlags())
        parser.addOption(info.option());
    if (!parser.parse(withFlagBeforeEachFile(withPlainSwitches(arguments))))
        return Error{.message = parser.errorText(), .nextStep = tr("See --help.")};

    CommandLine line;
    line.m_words = parser.positionalArguments();
    for (const FlagInfo& info : allFlags()) {
        if (const QString name = info.names().first(); parser.isSet(name))
            line.m_values[info.flag] = info.valueName ? parser.values(name) : QStringList();
    }
    if (const Result<> checked = line.check(); !checked)
        return checked.error();
    return line;
}

Result<> CommandLine::check()
{
    // An unset shell variable must not quietly stand for the current context, or for every device.
    for (const auto& [flag, given] : m_values) {
        if (given.contains(QString()))
            return Error::badInput(tr("%1 needs a value.").arg(infoOf(flag).spelling()));
    }
    const bool isLive = has(Flag::Kubeconfig) || has(Flag::Context);
    if ((has(Flag::Demo) && has(Flag::Snapshot)) || (isLive && (has(Flag::Demo) || has(Flag::Snapshot))))
        return Error::badInput(tr("Name one cluster: --demo, --snapshot, or --kubeconfig and --context."));
    for (const Flag flag : connectionFlags()) {
        if (has(flag) && (has(Flag::Demo) || has(Flag::Snapshot)))
            return Error::badInput(
                tr("%1 is for a live cluster, and not for --demo or --snapshot.").arg(infoOf(flag).spelling()));
    }
    if ((values(Flag::File) + values(Flag::Snapshot)).count(QStringLiteral("-")) > 1)
        return Error::badInput(tr("Standard input (-) can be read only once."));
    if (const Result<> timeout = readRequestTimeout(); !timeout)
        return timeout;
    const QString gates = values(Flag::FeatureGates).join(u',');
    const Result<api::GateSettings> settings = api::parseFeatureGates(gates);
    if (!settings)
        return badValue(Flag::FeatureGates, gates, settings.error().message);
    m_gates = *settings;
    if (!has(Flag::KubeVersion))
        return {};

    m_release = api::Release::parse(value(Flag::KubeVersion).toStdString());
    if (m_release && m_release->minorVersion() >= api::Release::oldestMinor)
        return {};
    return badValue(Flag::KubeVersion, value(Flag::KubeVersion),
                    tr("Give a release of Kubernetes from %1 on, such as 1.34.")
                        .arg(toQString(api::Release(api::Release::oldestMinor).toString())));
}

Result<> CommandLine::readRequestTimeout()
{
    if (!has(Flag::RequestTimeout))
        return {};
    const QString text = value(Flag::RequestTimeout);
    bool isSeconds = false;
    text.toUInt(&isSeconds);
    const std::optional<std::int64_t> nanoseconds = cel::parseDuration(text.toStdString() + (isSeconds ? "s" : ""));
    if (!nanoseconds || *nanoseconds < 0)
        return badValue(Flag::RequestTimeout, text, tr("Give a duration such as 30s or 2m, or 0 for no limit."));
    if (*nanoseconds > 0)
        m_requestTimeout = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::nanoseconds(*nanoseconds));
    return {};
}

QStringList CommandLine::values(Flag flag) const
{
    const auto found = m_values.find(flag);
    return found != m_values.end() ? found->second : QStringList();
}

QString CommandLine::value(Flag flag) const
{
    const QStringList given = values(flag);
    return given.isEmpty() ? QString() : given.last();
}

bool CommandLine::namesSource() const
{
    return has(Flag::Demo) || has(Flag::Snapshot) ||
           std::ranges::any_of(connectionFlags(), [this](Flag flag) { return has(flag); });
}

bool CommandLine::readsStandardInput() const
{
    return (values(Flag::File) + values(Flag::Kubeconfig)).contains(u"-");
}

Error CommandLine::badValue(Flag flag, const QString& value, const QString& cause)
{
    return Error::badInput(cause, {.field = infoOf(flag).spelling() + u' ' + value});
}

} // namespace claimboard::app
