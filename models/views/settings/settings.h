#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QLocale>
#include <QObject>
#include <QStringList>

#include <optional>

namespace claimboard::views {

enum class ThemeChoice { System, Light, Dark };

/// What the user has chosen for one cluster.
struct ClusterPreferences {
    QString colour; ///< The name of a colour of the theme, or empty.
    bool isReadOnly = false;
    QStringList namespaces; ///< To look in where namespaces may not be listed.
    bool packsPods = false; ///< Its scheduler scores with MostAllocated.
    QString prometheus;     ///< As cluster::UsageSource::parse() reads it.

    bool operator==(const ClusterPreferences&) const = default;
};

/// Reads the names of namespaces as people type them, between commas or spaces.
Result<QStringList> parseNamespaces(const QString& text);

/// The user's choices, in one versioned JSON file that is replaced atomically at each change.
///
/// Keys that it does not know survive. A damaged file is set aside, and one from a newer version is never written. For
/// the GUI thread.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    explicit Settings(QString path = defaultPath(), QObject* parent = nullptr);
    static QString defaultPath();

    /// What was wrong with the file when it was read, if anything.
    const std::optional<Error>& loadError() const { return m_loadError; }
    /// Why the last change could not be saved, if so. The next change saves both.
    const std::optional<Error>& saveError() const { return m_saveError; }

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);
    /// A locale's name, or empty for the system's language.
    QString language() const;
    void setLanguage(const QString& language);
    QLocale locale() const { return language().isEmpty() ? QLocale::system() : QLocale(language()); }

    /// Whether a page is checked in Menu Item Settings, where the user has said.
    std::optional<bool> menuChoice(const QString& page) const;
    void setMenuChoices(const QHash<QString, bool>& choices);

    ClusterPreferences cluster(const QString& id) const;
    void setCluster(const QString& id, const ClusterPreferences& preferences);
    /// Whether the cluster is marked read-only, or the marks are lost.
    bool isReadOnly(const QString& id) const { return areReadOnlyMarksLost() || cluster(id).isReadOnly; }
    /// True from when the file is found damaged or unreadable, in later runs too, until confirmReadOnlyMarks().
    bool areReadOnlyMarksLost() const;
    /// The user says that the clusters that must be read-only are marked again.
    void confirmReadOnlyMarks();
    /// Searched first for sign-in programs.
    QString extraPath() const;
    void setExtraPath(const QString& folder);

    /// What the window remembers unasked, such as its size and a list's columns. It causes no signal.
    QJsonValue memory(const QString& key) const;
    void remember(const QString& key, const QJsonValue& value);

signals:
    void themeChanged();
    void languageChanged();
    void menuChanged();
    void clusterChanged(const QString& id);
    void readOnlyMarksConfirmed();
    void extraPathChanged();
    void saveFailed(const claimboard::Error& error);

private:
    void load();
    /// Returns where the copy is.
    Result<QString> setAside(const QByteArray& damaged);
    void save();
    QJsonObject section(QStringView name) const;
    /// These two save, and return whether anything changed.
    bool store(QStringView key, const QJsonValue& value);
    bool storeIn(QStringView sectionName, const QString& key, const QJsonValue& value);

    QString m_path;
    QJsonObject m_root;
    QJsonObject m_savedRoot; ///< m_root as of the last load or successful save.
    std::optional<Error> m_loadError;
    std::optional<Error> m_saveError;
    bool m_isWritable = true;
};

} // namespace claimboard::views
