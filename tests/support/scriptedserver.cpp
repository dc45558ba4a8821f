#include "support/scriptedserver.h"

#include "manifest/json/json.h"

#include <QDir>
#include <QProcess>
#include <QSslKey>
#include <QSslSocket>
#include <QUrlQuery>

namespace claimboard::testing {

namespace {

Value discoveryIndex(bool hasClaims)
{
    Value index = Value::object({{"kind", "APIGroupDiscoveryList"}, {"items", Value::array()}});
    if (!hasClaims)
        return index;
    Value resource = Value::object({{"resource", "resourceclaims"}, {"scope", "Namespaced"}});
    resource.edit("responseKind").set("kind", "ResourceClaim");
    Value group;
    group.edit("metadata").set("name", "resource.k8s.io");
    group.edit("versions").append(Value::object({{"version", "v1"}, {"resources", Value::array({resource})}}));
    index.edit("items").append(group);
    return index;
}

} // namespace

QString writeTestFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

QByteArray readTestFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Exchange::query(const char* name) const
{
    return QUrlQuery(QUrl::fromEncoded(target)).queryItemValue(QString::fromLatin1(name), QUrl::FullyDecoded);
}

bool Exchange::isListOf(const char* plural) const
{
    return method == "GET" && !isWatch() && path().endsWith(u'/' + QString::fromLatin1(plural));
}

void Exchange::reply(int status, const QByteArray& text, const QByteArray& extraHeaders) const
{
    if (socket) {
        socket->write("HTTP/1.1 " + QByteArray::number(status) + " Scripted\r\n" + extraHeaders +
                      "Content-Length: " + QByteArray::number(text.size()) + "\r\n\r\n" + text);
    }
}

void Exchange::replyJson(const Value& value, int status) const
{
    reply(status, QByteArray::fromStdString(toJson(value)));
}

void Exchange::refuse(int status, const QByteArray& extraHeaders) const
{
    reply(status, QByteArray::fromStdString(toJson(ScriptedServer::status(status))), extraHeaders);
}

void Exchange::beginStream() const
{
    if (!socket)
        return;
    socket->write("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n");
    socket->flush();
}

void Exchange::stream(const QByteArray& piece) const
{
    if (!socket)
        return;
    socket->write(QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
    socket->flush();
}

void Exchange::cut() const
{
    if (socket)
        socket->abort();
}

ScriptedServer::ScriptedServer()
{
    QProcess openssl;
    openssl.setWorkingDirectory(m_folder.path());
    openssl.startCommand(QStringLiteral(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout server.key "
        "-out server.crt -subj /CN=scripted -addext subjectAltName=IP:127.0.0.1,DNS:cluster.test"));
    if (!openssl.waitForFinished(-1) || openssl.exitCode() != 0)
        qFatal("openssl could not make a certificate: %s", openssl.readAllStandardError().constData());

    QSslConfiguration tls;
    tls.setLocalCertificate(QSslCertificate(readTestFile(certificateFile())));
    tls.setPrivateKey(QSslKey(readTestFile(filePath(QStringLiteral("server.key"))), QSsl::Ec));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setCaCertificates({tls.localCertificate()}); // Spares each connection the loading of the system's.
    m_server.setSslConfiguration(tls);
    m_server.setHandshakeTimeout(60'000);
    QObject::connect(&m_server, &QTcpServer::pendingConnectionAvailable, &m_server, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        QObject::connect(
            socket, &QTcpSocket::readyRead, &m_server, [this, socket] { read(socket); }, Qt::QueuedConnection);
        read(socket);
    });
    setListening(true);
}

void ScriptedServer::setListening(bool isListening)
{
    m_server.close();
    if (!isListening)
        return;
    if (!m_server.listen(QHostAddress::LocalHost, m_port))
        qFatal("Cannot listen: %s", qPrintable(m_server.errorString()));
    m_port = m_server.serverPort();
}

QString ScriptedServer::url() const
{
    return QStringLiteral("https://127.0.0.1:%1").arg(m_port);
}

QString ScriptedServer::writeKubeconfig(const QString& user, const QString& cluster) const
{
    QStringList members{cluster};
    if (!cluster.contains(u"server:"))
        members.append(QStringLiteral("server: '%1'").arg(url()));
    if (!cluster.contains(u"certificate-authority") && !cluster.contains(u"insecure"))
        members.append(QStringLiteral("certificate-authority: server.crt"));
    members.removeAll(QString());
    const QString text = QStringLiteral("current-context: scripted\n"
                                        "contexts: [{name: scripted, context: {cluster: c, user: u}}]\n"
                                        "clusters: [{name: c, cluster: {%1}}]\nusers: [{name: u, user: {%2}}]\n")
                             .arg(members.join(u", "), user);
    return writeTestFile(filePath(QStringLiteral("kubeconfig")), text.toUtf8());
}

void ScriptedServer::read(QTcpSocket* socket)
{
    const QByteArray waiting = socket->peek(socket->bytesAvailable());
    const qsizetype headEnd = waiting.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    const QList<QByteArray> lines = waiting.left(headEnd).split('\n');
    Exchange exchange{.method = lines[0].split(' ').value(0), .target = lines[0].split(' ').value(1), .socket = socket};
    for (const QByteArray& line : lines.mid(1))
        exchange.headers.insert(line.left(line.indexOf(':')).toLower(), line.mid(line.indexOf(':') + 1).trimmed());
    const qsizetype size = headEnd + 4 + exchange.headers.value("content-length").toInt();
    if (waiting.size() < size)
        return;
    exchange.body = socket->read(size).mid(headEnd + 4);
    dispatch(exchange);
}

void ScriptedServer::dispatch(const Exchange& exchange)
{
    requests.push_back(exchange);
    if (!requiredToken.isEmpty() && exchange.headers.value("authorization") != "Bearer " + requiredToken)
        exchange.refuse(401);
    else if (const auto current = script; !current || !current(exchange))
        answerAsUsual(exchange);
}

void ScriptedServer::answerAsUsual(const Exchange& exchange)
{
    const QString path = exchange.path();
    const std::string name = path.section(u'/', -1).toStdString();
    if (name == "version") {
        exchange.replyJson(Value::object({{"gitVersion", "v1.34.3"}}));
    } else if (name == "api" || name == "apis") {
        exchange.replyJson(discoveryIndex(name == "apis"));
    } else if (exchange.isWatch()) {
        exchange.beginStream();
        m_watches.push_back(exchange);
    } else if (exchange.isListOf("resourceclaims")) {
        exchange.replyJson(claimList(m_claims));
    } else if (exchange.method == "GET" && std::ranges::find(m_claims, name) != m_claims.end()) {
        exchange.replyJson(claim(name));
    } else {
        exchange.refuse(404);
    }
}

std::vector<Exchange> ScriptedServer::watches() const
{
    std::vector<Exchange> open;
    std::ranges::copy_if(m_watches, std::back_inserter(open), [](const Exchange& watch) {
        return watch.socket && watch.socket->state() == QAbstractSocket::ConnectedState;
    });
    return open;
}

void ScriptedServer::addClaim(const std::string& name)
{
    m_claims.push_back(name);
    for (const Exchange& watch : watches())
        watch.stream(event("ADDED", claim(name)));
}

void ScriptedServer::removeClaim(const std::string& name)
{
    std::erase(m_claims, name);
    for (const Exchange& watch : watches())
        watch.stream(event("DELETED", claim(name)));
}

Value ScriptedServer::claim(const std::string& name)
{
    const Value metadata =
        Value::object({{"name", name}, {"namespace", "default"}, {"uid", "uid-" + name}, {"resourceVersion", "7"}});
    return Value::object({{"apiVersion", "resource.k8s.io/v1"}, {"kind", "ResourceClaim"}, {"metadata", metadata}});
}

Value ScriptedServer::claimList(const std::vector<std::string>& names, const std::string& continueToken)
{
    Value list = Value::object({{"metadata", Value::object({{"resourceVersion", "5"}, {"continue", continueToken}})},
                                {"items", Value::array()}});
    for (const std::string& name : names)
        list.edit("items").append(claim(name));
    return list;
}

QByteArray ScriptedServer::event(const char* type, const Value& object)
{
    return QByteArray::fromStdString(toJson(Value::object({{"type", type}, {"object", object}}))) + '\n';
}

Value ScriptedServer::status(int code)
{
    return Value::object({{"kind", "Status"}, {"code", code}, {"message", "scripted " + std::to_string(code)}});
}

} // namespace claimboard::testing
