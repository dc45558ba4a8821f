#include "cluster/remote/auth/pluginpolicy.h"

#include "base/files.h"
#include "base/text.h"
#include "cluster/remote/config/kubecontext.h"

#include <QDir>
#include <QStandardPaths>

namespace claimboard::cluster {

namespace {

constexpr std::string_view policyField = "credentialPluginPolicy";
constexpr std::string_view allowlistField = "credentialPluginAllowlist";

} // namespace

Result<PluginPolicy> PluginPolicy::load()
{
    const QString named = qEnvironmentVariable("KUBERC");
    const QString file = named.isEmpty() ? QDir::home().filePath(QStringLiteral(".kube/kuberc")) : named;
    const bool isOff = named == u"off" || qgetenv("KUBECTL_KUBERC").toLower() == "false";
    if (isOff || (named.isEmpty() && !QFileInfo::exists(file)))
        return PluginPolicy();

    const Result<std::string> text = readFile(file, kubeconfigFileLimit);
    if (!text)
        return text.error();
    const Result<std::vector<Document>> documents = parseDocuments(*text, file);
    if (!documents)
        return documents.error();
    // A kuberc may have a document for each version of kubectl.
    for (const Document& document : *documents) {
        if (document.value.contains(policyField) || document.value.contains(allowlistField))
            return read(document, file);
    }
    return PluginPolicy();
}

Result<PluginPolicy> PluginPolicy::read(const Document& preference, const QString& file)
{
    PluginPolicy policy;
    policy.m_file = file;
    const Value& type = preference.value[policyField];
    if (type == Value("DenyAll"))
        policy.m_type = Type::DenyAll;
    else if (type == Value("Allowlist"))
        policy.m_type = Type::Allowlist;
    else if (!type.isNull() && type != Value("") && type != Value("AllowAll"))
        return Error::badInput(tr("This must be AllowAll, DenyAll or Allowlist."), preference.locate(policyField));

    const Value& allowlist = preference.value[allowlistField];
    const Place place = preference.locate(allowlistField);
    if (policy.m_type == Type::Allowlist ? allowlist.items().empty() : !allowlist.isNull())
        return Error::badInput(tr("The policy Allowlist needs entries here, and no other policy may have any."), place);
    for (const Value& entry : allowlist.items()) {
        // kubectl 1.35 calls the field `name`.
        const std::string_view command = entry[entry.contains("command") ? "command" : "name"].text();
        if (command.empty())
            return Error::badInput(tr("Each entry needs a command."), place);
        policy.m_allowlist.append(toQString(command));
    }
    return policy;
}

Result<> PluginPolicy::check(const QString& command, const QString& program, const QStringList& searchPath) const
{
    const auto allows = [&](const QString& entry) {
        // A plugin that is listed but not installed passes, so that the error says what is wrong with it.
        if (program.isEmpty())
            return entry == command;
        return program == (entry.contains(u'/') ? QDir::cleanPath(QFileInfo(entry).absoluteFilePath())
                                                : QStandardPaths::findExecutable(entry, searchPath));
    };
    if (m_type == Type::AllowAll || std::ranges::any_of(m_allowlist, allows))
        return {};
    return Error{.message =
                     tr("Your kuberc does not allow the sign-in plugin %1.").arg(program.isEmpty() ? command : program),
                 .nextStep = tr("If you trust it, add it to credentialPluginAllowlist, under the policy Allowlist."),
                 .place = {.file = m_file, .field = toQString(m_type == Type::DenyAll ? policyField : allowlistField)}};
}

} // namespace claimboard::cluster
