#include "views/settings/settings.h"

#include "authoring/names.h"
#include "base/files.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>

#include <algorithm>

namespace claimboard::views {

namespace {

namespace key {
constexpr QStringView version = u"version";
constexpr QStringView theme = u"theme";
constexpr QStringView language = u"language";
constexpr QStringView menu = u"menu";
constexpr QStringView clusters = u"clusters";
constexpr QStringView colour = u"colour";
constexpr QStringView readOnly = u"readOnly";
constexpr QStringView readOnlyMarksLost = u"readOnlyMarksLost";
constexpr QStringView namespaces = u"namespaces";
constexpr QStringView packsPods = u"packsPods";
constexpr QStringView prometheus = u"prometheus";
constexpr QStringView extraPath = u"extraPath";
constexpr QStringView memory = u"memory";
} // namespace key

/// In the order of ThemeChoice.
QStringList themeNames()
{
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

/// An editor may have saved the file with a byte order mark, or as UTF-16.
QByteArray settingsAsUtf8(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    return QString(decoder(bytes)).toUtf8();
}

/// Whether the marks of the clusters can be read from it.
bool isIntact(const QJsonDocument& document)
{
    const QJsonValue clusters = document[key::clusters];
    if (!clusters.isObject())
        return document.isObject() && clusters.isUndefined();
    const QJsonObject byId = clusters.toObject();
    return std::all_of(byId.begin(), byId.end(), [](const QJsonValue& cluster) { return cluster.isObject(); });
}

bool isNewer(const QJsonObject& settings)
{
    return settings.value(key::version).toInt() > Settings::formatVersion;
}

std::optional<QJsonObject> savedSettings(const QString& path)
{
    QFile file(path);
    const QJsonDocument document =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(settingsAsUtf8(file.readAll())) : QJsonDocument();
    return isIntact(document) || isNewer(document.object()) ? std::optional(document.object()) : std::nullopt;
}

/// Sets in `target` what differs between `before` and `after`, and nothing else.
void carryChanges(const QJsonObject& before, const QJsonObject& after, QJsonObject& target)
{
    for (const QString& name : before.keys()) {
        if (!after.contains(name))
            target.remove(name);
    }
    for (const QString& name : after.keys()) {
        const QJsonValue value = after.value(name);
        if (value == before.value(name))
            continue;
        if (value.isObject()) {
            QJsonObject inner = target.value(name).toObject();
            carryChanges(before.value(name).toObject(), value.toObject(), inner);
            target.insert(name, inner);
        } else {
            target.insert(name, value);
        }
    }
}

} // namespace

Result<QStringList> parseNamespaces(const QString& text)
{
    static const QRegularExpression separator(QStringLiteral("[\\s,;，、]+"));
    QStringList names = text.split(separator, Qt::SkipEmptyParts);
    names.removeDuplicates();
    for (const QString& name : names) {
        if (!api::checkDnsLabel(name.toStdString()).isEmpty()) {
            return Error::badInput(
                Settings::tr("\"%1\" cannot be a namespace: use lower-case letters, digits and hyphens.").arg(name));
        }
    }
    return names;
}

Settings::Settings(QString path, QObject* parent)
    : QObject(parent)
    , m_path(std::move(path))
{
    load();
}

QString Settings::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
           QStringLiteral("/claimboard/settings.json");
}

void Settings::load()
{
    const auto fail = [this](QString message, QString nextStep) {
        m_loadError = {Error::Category::Storage, std::move(message), std::move(nextStep)};
    };
    const QString notSaved = tr("Changes to the settings last only until Claimboard closes.");

    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        // exists() is false too where the folder may not be searched.
        const QFileInfo folder(QFileInfo(m_path).path());
        m_isWritable = !file.exists() && (!folder.isDir() || folder.isExecutable());
        if (!m_isWritable) {
            m_root.insert(key::readOnlyMarksLost, true);
            fail(tr("The settings in %1 could not be read: %2").arg(m_path, file.errorString()), notSaved);
        }
        return;
    }
    const QByteArray bytes = file.readAll();
    const QByteArray text = settingsAsUtf8(bytes);
    QJsonParseError parseError;
    const QJsonDocument document = QJsonDocument::fromJson(text, &parseError);
    m_root = document.object();
    if (!isIntact(document))
        m_root.insert(key::readOnlyMarksLost, true);

    if (isNewer(m_root)) {
        m_isWritable = false;
        fail(tr("The settings in %1 come from a newer Claimboard.").arg(m_path), notSaved);
    } else if (!isIntact(document)) {
        m_root.remove(key::clusters);
        const Result<QString> keptPath = setAside(bytes);
        m_isWritable = static_cast<bool>(keptPath);
        const QString line = QString::number(text.left(parseError.offset).count('\n') + 1);
        fail(document.isNull() && !text.trimmed().isEmpty()
                 ? tr("The settings in %1 are damaged at line %2, so the defaults apply.").arg(m_path, line)
                 : tr("The settings in %1 are damaged.").arg(m_path),
             keptPath ? tr("The file was kept as %1.").arg(*keptPath) : notSaved);
    }
    m_savedRoot = m_root;
}

/// It is copied and not renamed, since a start that found no file would take every cluster for writable.
Result<QString> Settings::setAside(const QByteArray& damaged)
{
    QString keptPath = m_path + QStringLiteral(".damaged");
    for (int copy = 2; QFile::exists(keptPath); ++copy)
        keptPath = m_path + QStringLiteral(".damaged-%1").arg(copy);
    if (const Result<> copied = writeFileAtomically(keptPath, damaged.toStdString()); !copied)
        return copied.error();
    m_root.insert(key::version, formatVersion);
    if (const Result<> replaced = writeFileAtomically(m_path, QJsonDocument(m_root).toJson().toStdString());
        !replaced) {
        QFile::remove(keptPath);
        return replaced.error();
    }
    return keptPath;
}

void Settings::save()
{
    // Another window may have saved since, so only this one's changes are written.
    QJsonObject merged = savedSettings(m_path).value_or(m_savedRoot);
    if (!m_isWritable || isNewer(merged))
        return;
    carryChanges(m_savedRoot, m_root, merged);
    merged.insert(key::version, formatVersion);
    if (const Result<> written = writeFileAtomically(m_path, QJsonDocument(merged).toJson().toStdString())) {
        m_savedRoot = m_root;
        m_saveError.reset();
    } else {
        m_saveError = written.error();
        emit saveFailed(written.error());
    }
}

QJsonObject Settings::section(QStringView name) const
{
    return m_root.value(name).toObject();
}

bool Settings::store(QStringView key, const QJsonValue& value)
{
    if (m_root.value(key) == value)
        return false;
    m_root.insert(key, value);
    save();
    return true;
}

bool Settings::storeIn(QStringView sectionName, const QString& key, const QJsonValue& value)
{
    QJsonObject edited = section(sectionName);
    edited.insert(key, value);
    return store(sectionName, edited);
}

ThemeChoice Settings::theme() const
{
    return static_cast<ThemeChoice>(std::max<qsizetype>(0, themeNames().indexOf(m_root.value(key::theme).toString())));
}

void Settings::setTheme(ThemeChoice theme)
{
    if (store(key::theme, themeNames().at(static_cast<qsizetype>(theme))))
        emit themeChanged();
}

QString Settings::language() const
{
    return m_root.value(key::language).toString();
}

void Settings::setLanguage(const QString& language)
{
    if (language != this->language() && store(key::language, language))
        emit languageChanged();
}

std::optional<bool> Settings::menuChoice(const QString& page) const
{
    const QJsonValue choice = section(key::menu).value(page);
    return choice.isBool() ? std::optional(choice.toBool()) : std::nullopt;
}

void Settings::setMenuChoices(const QHash<QString, bool>& choices)
{
    QJsonObject menu = section(key::menu);
    for (auto choice = choices.begin(); choice != choices.end(); ++choice)
        menu.insert(choice.key(), choice.value());
    if (store(key::menu, menu))
        emit menuChanged();
}

ClusterPreferences Settings::cluster(const QString& id) const
{
    const QJsonObject stored = section(key::clusters).value(id).toObject();
    // Read leniently, so that "true" or 1 typed into the file leaves no cluster writable.
    return {.colour = stored.value(key::colour).toString(),
            .isReadOnly = stored.value(key::readOnly).toVariant().toBool(),
            .namespaces = stored.value(key::namespaces).toVariant().toStringList(),
            .packsPods = stored.value(key::packsPods).toBool(),
            .prometheus = stored.value(key::prometheus).toString()};
}

void Settings::setCluster(const QString& id, const ClusterPreferences& preferences)
{
    QJsonObject stored = section(key::clusters).value(id).toObject();
    stored.insert(key::colour, preferences.colour);
    stored.insert(key::readOnly, preferences.isReadOnly);
    stored.insert(key::namespaces, QJsonArray::fromStringList(preferences.namespaces));
    stored.insert(key::packsPods, preferences.packsPods);
    stored.insert(key::prometheus, preferences.prometheus);
    if (storeIn(key::clusters, id, stored))
        emit clusterChanged(id);
}

bool Settings::areReadOnlyMarksLost() const
{
    return m_root.value(key::readOnlyMarksLost).toBool();
}

void Settings::confirmReadOnlyMarks()
{
    if (store(key::readOnlyMarksLost, QJsonValue::Undefined))
        emit readOnlyMarksConfirmed();
}

QString Settings::extraPath() const
{
    return m_root.value(key::extraPath).toString();
}

void Settings::setExtraPath(const QString& folder)
{
    if (folder != extraPath() && store(key::extraPath, folder))
        emit extraPathChanged();
}

QJsonValue Settings::memory(const QString& key) const
{
    return section(key::memory).value(key);
}

void Settings::remember(const QString& key, const QJsonValue& value)
{
    storeIn(key::memory, key, value);
}

} // namespace claimboard::views
