#include "cluster/secrets.h"

#include "base/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <functional>

namespace claimboard::cluster {

namespace {

bool mayBeSecret(const Value& manifest)
{
    const QString kind = toQString(manifest["kind"].text()).toLower();
    return kind.startsWith(u"secret") || QStringView(u"secret").startsWith(kind) || manifest.contains("stringData");
}

/// Each value as it is written, encoded and decoded. The longest come first, since one may contain another.
QStringList spellingsOfSecretValues(const Value& manifest)
{
    QStringList spellings;
    for (const FieldPath& field : secretFieldsOf(manifest)) {
        const QByteArray bytes = QByteArray::fromStdString(field.find(manifest)->scalarText());
        for (const QByteArray& spelling : {bytes, bytes.toBase64()})
            spellings.append(QString::fromUtf8(spelling).trimmed());
        if (keyOf(field.steps().front()) == "data")
            spellings.append(QString::fromUtf8(QByteArray::fromBase64(bytes)).trimmed());
    }
    spellings.removeAll(QString());
    std::ranges::sort(spellings, std::greater(), [](const QString& spelling) { return spelling.size(); });
    return spellings;
}

} // namespace

bool isSecret(const Value& manifest)
{
    return manifest["kind"].text() == "Secret" && manifest["apiVersion"].text() == "v1";
}

bool repeatsSecretValues(std::string_view annotation)
{
    return annotation.ends_with("last-applied-configuration") || annotation.ends_with("/applied") ||
           annotation.ends_with("/original") || annotation.ends_with("/token-secret.value");
}

std::vector<FieldPath> secretFieldsOf(const Value& manifest)
{
    std::vector<FieldPath> fields;
    if (!mayBeSecret(manifest))
        return fields;

    const auto add = [&](FieldPath field, const Value& value) {
        if (!value.isNull() && value != Value(""))
            fields.push_back(std::move(field));
    };
    for (const char* name : {"data", "stringData"}) {
        const FieldPath map = FieldPath::parse(name);
        if (!manifest[name].isObject())
            add(map, manifest[name]);
        for (const Value::Member& member : manifest[name].members())
            add(map.child(member.key), member.value);
    }
    for (const Value::Member& annotation : manifest["metadata"]["annotations"].members()) {
        if (repeatsSecretValues(annotation.key))
            add(FieldPath::parse("metadata.annotations").child(annotation.key), annotation.value);
    }
    return fields;
}

QString withoutSecretValues(QString text, const Value& manifest)
{
    // A value as short as this occurs by chance inside the server's own words.
    constexpr qsizetype longestWord = 5;
    const QString mask = QStringLiteral("•••");
    for (const QString& spelling : spellingsOfSecretValues(manifest)) {
        if (spelling.size() > longestWord)
            text.replace(spelling, mask);
        else
            text.replace(
                QRegularExpression(QStringLiteral(R"((?<!\w)%1(?!\w))").arg(QRegularExpression::escape(spelling))),
                mask);
    }
    return text;
}

Error withoutSecretValues(Error error, const Value& manifest)
{
    error.message = withoutSecretValues(error.message, manifest);
    for (Problem& cause : error.causes)
        cause.message = withoutSecretValues(cause.message, manifest);
    return error;
}

Value withStringDataMerged(Value manifest)
{
    if (!isSecret(manifest))
        return manifest;
    const Value plain = manifest.take("stringData");
    for (const Value::Member& member : plain.members())
        manifest.edit("data").set(member.key,
                                  QByteArray::fromStdString(member.value.string()).toBase64().toStdString());
    return manifest;
}

} // namespace claimboard::cluster
