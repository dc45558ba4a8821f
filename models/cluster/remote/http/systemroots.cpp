#include "cluster/remote/http/systemroots.h"

#include "base/files.h"
#include "cluster/remote/config/kubecontext.h"

#include <QCoreApplication>
#include <QDir>
#include <QSslCertificate>
#include <QSslConfiguration>

#include <curl/curl.h>

#include <set>

namespace claimboard::cluster {

namespace {

void collectCertificates(std::string_view text, std::set<std::string>& blocks)
{
    constexpr std::string_view first = "-----BEGIN CERTIFICATE-----";
    constexpr std::string_view last = "-----END CERTIFICATE-----";
    for (std::size_t end = text.find(last); end != std::string_view::npos; end = text.find(last)) {
        if (const std::size_t begin = text.rfind(first, end); begin != std::string_view::npos)
            blocks.emplace(text.substr(begin, end + last.size() - begin));
        text.remove_prefix(end + last.size());
    }
}

std::string rootsThatQtFinds()
{
    std::string roots;
    for (const QSslCertificate& certificate : QSslConfiguration::systemCaCertificates())
        roots += certificate.toPem().toStdString();
    return roots;
}

} // namespace

Result<std::string> systemRoots()
{
    const QString bundle = qEnvironmentVariable("SSL_CERT_FILE");
    const QString folders = qEnvironmentVariable("SSL_CERT_DIR");
    const curl_version_info_data& defaults = *curl_version_info(CURLVERSION_NOW);
    // libcurl knows only where the system that built it keeps them, and the portable archives run on others.
    const bool isBundleElsewhere = bundle.isEmpty() && !QFile::exists(QFile::decodeName(defaults.cainfo));
    std::string roots = isBundleElsewhere ? rootsThatQtFinds() : std::string();
    if (bundle.isEmpty() && folders.isEmpty()) {
        if (!isBundleElsewhere || !roots.empty())
            return roots;
        return Error{.message = QCoreApplication::translate("SystemRoots", "This system has no trusted certificates."),
                     .nextStep = QCoreApplication::translate("SystemRoots",
                                                             "Install them, or name a file of them in SSL_CERT_FILE.")};
    }

    QStringList files{bundle.isEmpty() ? QFile::decodeName(defaults.cainfo) : bundle};
    const QString path = folders.isEmpty() ? QFile::decodeName(defaults.capath) : folders;
    for (const QString& folder : path.split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
            files.append(file.filePath());
    }

    // A system's folder has each certificate several times.
    std::set<std::string> blocks;
    for (const QString& file : std::as_const(files)) {
        if (const Result<std::string> text = readFile(file, kubeconfigFileLimit))
            collectCertificates(*text, blocks);
    }
    for (const std::string& block : blocks) {
        // One damaged certificate would make libcurl refuse them all.
        if (!QSslCertificate(QByteArray::fromStdString(block + '\n')).isNull())
            roots += block + '\n';
    }
    if (roots.empty()) {
        return Error::badInput(
            QCoreApplication::translate("SystemRoots", "SSL_CERT_FILE and SSL_CERT_DIR lead to no certificate."));
    }
    return roots;
}

} // namespace claimboard::cluster
