#include "cluster/export/redaction.h"

#include "api/meta/kinds.h"
#include "base/text.h"

#include <QRegularExpression>

namespace claimboard::cluster {

namespace {

/// Where in a manifest a value is, as far as that decides what may stay.
enum class Terrain { Typed, Volume, FreeForm };

bool isAmong(std::string_view text, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, text) != names.end();
}

/// Annotations hold anything, whole earlier manifests included, so only those with a known meaning stay.
bool isKnownAnnotation(std::string_view key)
{
    return isAmong(key.substr(0, key.find('/')),
                   {"resource.kubernetes.io", "deployment.kubernetes.io", "claimboard.dev"}) ||
           key == "kubernetes.io/config.mirror";
}

bool looksSecret(const Value::Member& member)
{
    static const QRegularExpression name(QStringLiteral("pass(word|wd|phrase)|token|secret|credential|auth|key\\z"),
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression content(QStringLiteral("://[^/\\s]*@|PRIVATE KEY-----|\\beyJ[\\w-]+\\.eyJ"));
    // A bare "key" is that of a toleration or a selector.
    const bool hasSecretName = member.key != "key" && toQString(member.key).contains(name);
    return (hasSecretName && !member.value.isBool()) || toQString(member.value.text()).contains(content);
}

/// The kubelet quotes the command, or what it printed, in the messages that go with these reasons.
bool quotesCommand(const Value& object)
{
    return isAmong(object["reason"].text(), {"Unhealthy", "ProbeWarning", "FailedPostStartHook", "FailedPreStopHook",
                                             "PostStartHookError", "RunContainerError", "StartError"}) ||
           object["message"].text().find("exec: \"") != std::string_view::npos;
}

bool mustGo(const Value::Member& member, std::string_view parentKey, Terrain terrain)
{
    const std::string_view key = member.key;
    if (parentKey == "annotations")
        return !isKnownAnnotation(key);
    if (terrain == Terrain::FreeForm && looksSecret(member))
        return true;
    if (terrain == Terrain::Volume && isAmong(key, {"options", "volumeAttributes", "repository"}))
        return true;
    return (isAmong(key, {"command", "args", "httpHeaders", "managedFields"}) && member.value.isArray()) ||
           (parentKey == "env" && key == "value") || (parentKey == "httpGet" && key == "path") ||
           (parentKey == "terminated" && key == "message");
}

Terrain terrainBelow(std::string_view key, Terrain terrain)
{
    if (key == "parameters" || key == "data")
        return Terrain::FreeForm;
    return key == "volumes" && terrain == Terrain::Typed ? Terrain::Volume : terrain;
}

void redactPart(Value& value, std::string_view key, Terrain terrain)
{
    if (value.isArray()) {
        for (Value& item : value.editItems())
            redactPart(item, key, terrain);
    }
    // The keys of these maps are the user's or the driver's own, and selectors depend on every one.
    if (!value.isObject() || isAmong(key, {"labels", "matchLabels", "nodeSelector", "attributes", "capacity"}))
        return;
    if (value.contains("message") && quotesCommand(value))
        value.take("message");
    Value::Object& members = value.editMembers();
    std::erase_if(members, [&](const Value::Member& member) { return mustGo(member, key, terrain); });
    for (Value::Member& member : members)
        redactPart(member.value, member.key, terrainBelow(member.key, terrain));
}

} // namespace

void redact(Value& manifest)
{
    const std::string_view group = api::groupOf(manifest["apiVersion"].text());
    const bool isBuiltIn = group.find('.') == std::string_view::npos || group.ends_with(".k8s.io");
    redactPart(manifest, {}, isBuiltIn ? Terrain::Typed : Terrain::FreeForm);
}

} // namespace claimboard::cluster
