#pragma once

#include "base/result.h"

#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

namespace claimboard::testing {

/// A real Prometheus, and a stand-in for DCGM's exporter that it scrapes, on one of this machine's addresses.
///
/// The first scrape gets a whole day of the GPUs in cluster/usage/gpulab.yaml, with timestamps:
/// - `train` works at 80% all day, under the old metric names, and has had an XID error for the last ten minutes;
/// - `notebook` works at 50% until six hours ago, and its series name no pod;
/// - `small` has three sevenths of a GPU, at 70%;
/// - the two pods of `web` share one GPU at 40%, under the new names;
/// - a Job of the namespace `past` had a GPU at 25% from 22 until 2 hours ago.
class Monitoring
{
public:
    Monitoring() = default;
    ~Monitoring();
    Q_DISABLE_COPY_MOVE(Monitoring)

    /// No port means any.
    Result<> start(const QString& host, quint16 exporterPort = 0);

    quint16 prometheusPort() const { return m_prometheusPort; }
    quint16 exporterPort() const { return m_exporter.serverPort(); }
    /// All that the exporter was sent.
    const QByteArray& requests() const { return m_requests; }

private:
    QByteArray page(bool isForPrometheus);

    QTemporaryDir m_folder;
    QTcpServer m_exporter;
    QProcess m_prometheus;
    quint16 m_prometheusPort = 0;
    QByteArray m_requests;
    int m_scrapes = 0;
};

} // namespace claimboard::testing
