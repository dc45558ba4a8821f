#include "support/monitoring.h"

#include "support/scriptedserver.h"

#include <QDateTime>
#include <QStandardPaths>
#include <QTcpSocket>
#include <QTest>

namespace claimboard::testing {

namespace {

constexpr qint64 anHour = 3600;

QByteArray samplesAt(qint64 secondsAgo, const QByteArray& timestamp)
{
    QByteArray text;
    const auto add = [&](const char* series, double value) {
        text += series + (' ' + QByteArray::number(value)) + timestamp + '\n';
    };
    add(R"(DCGM_FI_DEV_GPU_UTIL{UUID="GPU-0",Hostname="a",namespace="lab",pod="train"})", 80);
    add(R"(DCGM_FI_PROF_GR_ENGINE_ACTIVE{UUID="GPU-0",Hostname="a",namespace="lab",pod="train"})", 0.6);
    add(R"(DCGM_FI_DEV_FB_USED{UUID="GPU-0",Hostname="a",namespace="lab",pod="train"})", 2048);
    add(R"(DCGM_FI_DEV_XID_ERRORS{UUID="GPU-0",Hostname="a"})", secondsAgo < 600 ? 48 : 0);
    add(R"(DCGM_FI_DEV_XID_ERRORS{UUID="GPU-1",Hostname="a"})", 13);
    add(R"(DCGM_FI_DEV_GPU_UTIL{UUID="GPU-1",Hostname="a"})", secondsAgo > 6 * anHour ? 50 : 0);
    add(R"(DCGM_FI_PROF_GR_ENGINE_ACTIVE{UUID="GPU-2",GPU_I_ID="1",GPU_I_PROFILE="3g.40gb",namespace="lab",pod="small"})",
        0.7);
    add(R"(DCGM_FI_DEV_GPU_UTIL_RATIO{UUID="GPU-9",gpu="0",hostname="b",namespace="lab",pod="web-5d8f7c9b6d-b2c4d"})",
        0.4);
    add(R"(DCGM_FI_DEV_GPU_UTIL_RATIO{UUID="GPU-9",gpu="0",hostname="b",namespace="lab",pod="web-5d8f7c9b6d-x7z9q"})",
        0.4);
    if (secondsAgo <= 22 * anHour && secondsAgo > 2 * anHour)
        add(R"(DCGM_FI_DEV_GPU_UTIL_RATIO{UUID="GPU-8",gpu="1",hostname="b",namespace="past",pod="sweep-k2m4p"})",
            0.25);
    return text;
}

/// The labels are those that the Prometheus operator gives a target, so the exporter's own get `exported_`.
constexpr const char* prometheusConfig = R"(
scrape_configs:
- job_name: gpus
  scrape_interval: 2s
  static_configs: [{targets: ['%1:%2'], labels: {namespace: monitoring, pod: nvidia-dcgm-exporter-a}}]
)";

} // namespace

Monitoring::~Monitoring()
{
    m_prometheus.kill();
    m_prometheus.waitForFinished();
}

QByteArray Monitoring::page(bool isForPrometheus)
{
    if (!isForPrometheus || m_scrapes++ > 0)
        return samplesAt(0, {});
    QByteArray day;
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    for (qint64 ago = 25 * anHour; ago > 0; ago -= 60)
        day += samplesAt(ago, ' ' + QByteArray::number((now - ago) * 1000));
    return day;
}

Result<> Monitoring::start(const QString& host, quint16 exporterPort)
{
    const QString program = QStandardPaths::findExecutable(QStringLiteral("prometheus"));
    if (program.isEmpty())
        return Error{.category = Error::Category::NotFound,
                     .message = QStringLiteral("Prometheus is missing. On Debian: apt-get install prometheus")};
    QTcpServer probe;
    if (!m_exporter.listen(QHostAddress(host), exporterPort) || !probe.listen(QHostAddress(host)))
        return Error::badInput(m_exporter.errorString() + probe.errorString());
    m_prometheusPort = probe.serverPort();
    probe.close();
    QObject::connect(&m_exporter, &QTcpServer::newConnection, &m_exporter, [this] {
        QTcpSocket* socket = m_exporter.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                return;
            const QByteArray request = socket->readAll();
            m_requests += request;
            const QByteArray body = page(request.contains("User-Agent: Prometheus"));
            socket->write("HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: " +
                          QByteArray::number(body.size()) + "\r\n\r\n" + body);
            socket->disconnectFromHost();
        });
    });

    const QString config =
        writeTestFile(m_folder.filePath(QStringLiteral("prometheus.yml")),
                      QString::fromLatin1(prometheusConfig).arg(host).arg(m_exporter.serverPort()).toUtf8());
    m_prometheus.setProcessChannelMode(QProcess::MergedChannels);
    m_prometheus.start(program, {QStringLiteral("--config.file=") + config,
                                 QStringLiteral("--storage.tsdb.path=") + m_folder.filePath(QStringLiteral("data")),
                                 QStringLiteral("--web.listen-address=%1:%2").arg(host).arg(m_prometheusPort)});
    // A second scrape begins only once the first is stored.
    if (!QTest::qWaitFor([this] { return m_scrapes > 1; }, 90'000))
        return Error::badInput(QString::fromUtf8(m_prometheus.readAll()));
    return {};
}

} // namespace claimboard::testing
