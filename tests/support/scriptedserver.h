#pragma once

#include "manifest/value.h"

#include <QPointer>
#include <QSslServer>
#include <QTemporaryDir>
#include <QUrl>

#include <functional>
#include <map>

namespace claimboard::testing {

/// One request to a ScriptedServer, and the means to answer it. It may be kept and answered later.
struct Exchange {
    QByteArray method;
    QByteArray target;
    QMultiMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
    QByteArray body;
    QPointer<QTcpSocket> socket;

    QString path() const { return QUrl::fromEncoded(target).path(); }
    QString query(const char* name) const;
    bool isWatch() const { return !query("watch").isEmpty(); }
    bool isListOf(const char* plural) const;

    /// `extraHeaders` are lines that end in CRLF.
    void reply(int status, const QByteArray& text, const QByteArray& extraHeaders = {}) const;
    void replyJson(const Value& value, int status = 200) const;
    void refuse(int status, const QByteArray& extraHeaders = {}) const;
    void beginStream() const;
    /// An empty piece ends the stream.
    void stream(const QByteArray& piece) const;
    void cut() const;
};

/// An HTTPS server on loopback, for the faults that a real API server cannot be made to show. Left unscripted, it is a
/// cluster that serves only ResourceClaims. It runs on the test's event loop.
class ScriptedServer
{
public:
    ScriptedServer();

    /// Asked first about each request. It returns whether it has taken care of it.
    std::function<bool(const Exchange&)> script;
    /// Where set, any other bearer token gets a 401.
    QByteArray requiredToken;
    std::vector<Exchange> requests;

    quint16 port() const { return m_port; }
    QString url() const;
    /// Its certificate is for 127.0.0.1 and cluster.test.
    QString certificateFile() const { return filePath(QStringLiteral("server.crt")); }
    QString filePath(const QString& name) const { return m_folder.filePath(name); }
    /// Writes a kubeconfig with the context "scripted". `user` and `cluster` are members of YAML flow maps; a `server`
    /// or `certificate-authority` in `cluster` replaces the usual one.
    QString writeKubeconfig(const QString& user = QStringLiteral("token: first"), const QString& cluster = {}) const;

    /// Adds or removes a claim in the namespace "default", and tells the open watches.
    void addClaim(const std::string& name);
    void removeClaim(const std::string& name);
    static Value claim(const std::string& name);
    static Value claimList(const std::vector<std::string>& names, const std::string& continueToken = {});
    static QByteArray event(const char* type, const Value& object);
    static Value status(int code);

    /// Those that the server itself answered, and that are still open.
    std::vector<Exchange> watches() const;
    /// Leaves the watches open, and never writes to them again.
    void abandonWatches() { m_watches.clear(); }
    void setListening(bool isListening);
    void answerAsUsual(const Exchange& exchange);

private:
    void read(QTcpSocket* socket);
    void dispatch(const Exchange& exchange);

    QTemporaryDir m_folder;
    std::vector<std::string> m_claims;
    std::vector<Exchange> m_watches;
    quint16 m_port = 0;
    QSslServer m_server;
};

/// Writes a file that its owner may also run, and gives its path back.
QString writeTestFile(const QString& path, const QByteArray& content);
QByteArray readTestFile(const QString& path);

} // namespace claimboard::testing
