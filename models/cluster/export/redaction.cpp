#include "cluster/export/redaction.h"

#include "api/filesource.h"
#include "authoring/embedded.h"
#include "base/text.h"
#include "cluster/export/urlcredentials.h"
#include "manifest/json/json.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace claimboard::cluster {

namespace {

const Value& allowList()
{
    static const Value list = api::readEmbeddedYaml("snapshot/fields.yaml");
    return list;
}

std::string quotedOpeningOf(std::string_view message)
{
    static const QRegularExpression openings = [] {
        QStringList patterns;
        for (const Value& pattern : allowList()["quotedMessages"]["openings"].items())
            patterns.append(toQString(pattern.text()));
        return QRegularExpression(QStringLiteral("^(?:%1)").arg(patterns.join(u'|')));
    }();
    return openings.match(toQString(message)).captured().toStdString();
}

/// Applies the allow-list to one manifest. The head of fields.yaml explains its rules.
class Redactor
{
public:
    void run(Value& manifest) &&
    {
        filterKind(manifest);
        mark(manifest);
    }

private:
    void filterKind(Value& manifest)
    {
        const std::string_view kind = manifest["kind"].text();
        const std::string_view group = api::groupOf(manifest["apiVersion"].text());
        const Value* ofGroup = allowList()["kinds"].find(concat(kind, ".", group));
        const Value& ofKind = ofGroup ? *ofGroup : allowList()["kinds"][kind];
        m_namesAreFree = group.find('.') != std::string_view::npos && !group.ends_with(".k8s.io");

        // Only bookkeeping, so not worth a mark.
        if (Value* metadata = manifest.find("metadata"))
            metadata->take("managedFields");
        filterMembers(manifest, ofKind, allowList()["everyKind"]);
    }

    void filterMembers(Value& object, const Value& rule, const Value& furtherRule = {})
    {
        const bool hasQuotedReason =
            std::ranges::count(allowList()["quotedMessages"]["reasons"].items(), object["reason"]) > 0;
        Value::Object& members = object.editMembers();
        Value::Object kept;
        kept.reserve(members.size());
        for (Value::Member& member : members) {
            const Value* named = rule.find(member.key);
            if (!named)
                named = furtherRule.find(member.key);
            const Value* memberRule = named ? named : rule.find("*");
            if (const std::size_t slash = member.key.find('/'); !memberRule && slash != std::string::npos)
                memberRule = rule.find(member.key.substr(0, slash + 1) + '*');
            m_path.emplace_back(named || (!memberRule && !m_namesAreFree) ? std::string_view(member.key) : "*");
            const bool namesWereFree = m_namesAreFree;
            m_namesAreFree |= member.key == "annotations" || member.key == "parameters";
            const bool stays = memberRule && filter(member.value, *memberRule, hasQuotedReason);
            if (!stays && !isEmpty(member.value))
                noteOmission();
            m_namesAreFree = namesWereFree;
            m_path.pop_back();
            if (stays)
                kept.push_back(std::move(member));
        }
        members = std::move(kept);
    }

    /// Whether the value stays at all.
    bool filter(Value& value, const Value& rule, bool hasQuotedReason)
    {
        if (rule.text() == "all" || value.isNull())
            return true;
        if (rule.text() == "parameters")
            return filterParameters(value);
        if (rule.text() == "manifest")
            return filterEmbeddedManifest(value);
        if (value.isArray())
            return std::ranges::all_of(value.editItems(),
                                       [&](Value& item) { return filter(item, rule, hasQuotedReason); });
        if (value.isObject() != rule.isObject())
            return rule.contains(".");
        if (value.isObject())
            filterMembers(value, rule);
        if (!value.isString() || rule.isNull())
            return true;
        const bool isQuotedWhole = rule.text() != "message" || hasQuotedReason || hasQuotedPhrase(value.text());
        const std::string kept = isQuotedWhole ? value.string() : quotedOpeningOf(value.text());
        if (!isQuotedWhole && kept.empty())
            return false;

        std::string cleaned = rule.text() == "image" ? imageWithoutCredentials(kept) : textWithoutCredentials(kept);
        if (cleaned != value.text())
            noteOmission();
        value = std::move(cleaned);
        return true;
    }

    bool filterParameters(Value& parameters)
    {
        if (const Value* rule = allowList()["driverParameters"].find(api::groupOf(parameters["apiVersion"].text()))) {
            filterMembers(parameters, *rule);
        } else if (!isEmpty(parameters)) {
            // The field is required, and {} would pass for a configuration without settings.
            parameters = Value::object({{std::string(api::omittedFieldsAnnotation), "*"}});
            noteOmission();
        }
        return true;
    }

    bool filterEmbeddedManifest(Value& text)
    {
        Result<Value> manifest = parseJson(text.text());
        if (!manifest || !manifest->isObject())
            return false;
        // Only its spec is read, and its annotations could nest it without end.
        manifest->take("metadata");
        Redactor inner;
        inner.filterKind(*manifest);
        if (!inner.m_omitted.empty())
            noteOmission();
        text = toJson(*manifest);
        return true;
    }

    static bool hasQuotedPhrase(std::string_view message)
    {
        return std::ranges::any_of(allowList()["quotedMessages"]["phrases"].items(), [&](const Value& phrase) {
            return message.find(phrase.text()) != std::string_view::npos;
        });
    }

    static bool isEmpty(const Value& value)
    {
        return value.isNull() || (value.isArray() && value.items().empty()) ||
               (value.isObject() && value.members().empty());
    }

    void noteOmission() { m_omitted.insert(join(m_path, ".")); }

    /// A snapshot of a snapshot still lacks what the first one left out.
    void mark(Value& manifest)
    {
        if (m_omitted.empty())
            return;
        Value& annotation = manifest.edit("metadata").edit("annotations").edit(api::omittedFieldsAnnotation);
        for (const QString& field : toQString(annotation.text()).split(QStringLiteral(", "), Qt::SkipEmptyParts))
            m_omitted.insert(field.toStdString());
        annotation = join(m_omitted, ", ");
    }

    std::vector<std::string_view> m_path;
    std::set<std::string> m_omitted;
    /// Whether anyone may choose the keys here. A key may then be a secret itself, so the mark does not name it.
    bool m_namesAreFree = false;
};

} // namespace

void redact(Value& manifest)
{
    Redactor().run(manifest);
}

} // namespace claimboard::cluster
