#include "cluster/remote/auth/credentials.h"

#include "base/files.h"
#include "cluster/remote/config/kubeconfigentries.h"
#include "manifest/json/json.h"

namespace claimboard::cluster {

namespace {

bool isIdTokenUsable(const std::string& token, const QDateTime& now)
{
    constexpr int marginSeconds = 10;
    const QByteArray payload = QByteArray::fromStdString(token).split('.').value(1);
    const Result<Value> claims =
        parseJson(QByteArray::fromBase64(payload, QByteArray::Base64UrlEncoding).toStdString());
    return claims && (*claims)["exp"].toDouble() > static_cast<double>(now.toSecsSinceEpoch() + marginSeconds);
}

} // namespace

Credentials::Credentials(const KubeContext& context, const RemoteOptions& options,
                         std::function<void()> onPromptChanged)
    : m_context(context)
    , m_options(options)
    , m_onPromptChanged(std::move(onPromptChanged))
    , m_runner(options)
{
}

bool Credentials::usesPlugin() const
{
    const KubeUser& user = m_context.user;
    return user.plugin && user.token.empty() && user.tokenFile.isEmpty() && user.basicLogin.empty() &&
           user.certificate.isEmpty();
}

bool Credentials::isFresh() const
{
    return m_cached && !m_isRefused &&
           (!m_cached->expiry.isValid() || m_options.timings.wallClock() < m_cached->expiry);
}

Task<Result<Credential>> Credentials::current()
{
    if (isFresh())
        co_return *m_cached;
    if (!usesPlugin()) {
        Result<Credential> stored = readStored();
        if (!stored)
            co_return stored;
        keep(std::move(*stored));
        co_return *m_cached;
    }

    if (!m_failure && !m_signIn.isRunning())
        m_signIn = signIn();
    while (m_signIn.isRunning())
        co_await m_signedIn.wait();
    if (m_cached)
        co_return *m_cached;
    co_return m_failure.value_or(Error{.category = Error::Category::Cancelled, .message = tr("The context changed.")});
}

Result<std::string> Credentials::storedToken() const
{
    const KubeUser& user = m_context.user;
    if (!user.tokenFile.isEmpty()) {
        const Result<std::string> text = readFile(user.tokenFile, kubeconfigFileLimit);
        if (text)
            return QByteArray::fromStdString(*text).trimmed().toStdString();
        if (user.token.empty())
            return text;
    }
    if (!user.token.empty() || !user.oidcToken)
        return user.token;
    if (isIdTokenUsable(*user.oidcToken, m_options.timings.wallClock()))
        return *user.oidcToken;
    // A refresh token may be good for one use, and spending it without saving the next would sign kubectl out.
    return Error{.category = Error::Category::Unauthorized,
                 .message = tr("The OIDC token in the kubeconfig has expired, and Claimboard does not refresh it."),
                 .nextStep = tr("Run any kubectl command with this context. The token that it saves is picked up.")};
}

Result<Credential> Credentials::readStored() const
{
    const Result<std::string> token = storedToken();
    const Result<std::string> certificate = m_context.user.certificate.read();
    const Result<std::string> key = m_context.user.key.read();
    for (const Result<std::string>* part : {&token, &certificate, &key}) {
        if (!*part) {
            Error error = part->error();
            error.category = Error::Category::Unauthorized;
            return error;
        }
    }
    if (!isHeaderSafe(*token))
        return Error{.category = Error::Category::Unauthorized, .message = tr("The token holds a control character.")};

    const Milliseconds lifetime = m_context.user.oidcToken ? Milliseconds(0) : m_options.timings.tokenFile;
    Credential credential{
        .certificate = *certificate, .key = *key, .expiry = m_options.timings.wallClock().addMSecs(lifetime.count())};
    if (!token->empty())
        credential.authorization = "Bearer " + *token;
    else if (!m_context.user.basicLogin.empty())
        credential.authorization =
            "Basic " + QByteArray::fromStdString(m_context.user.basicLogin).toBase64().toStdString();
    return credential;
}

void Credentials::keep(Credential credential)
{
    credential.generation = ++m_generation;
    m_cached = std::move(credential);
    m_isRenewalUnproven |= std::exchange(m_isRefused, false);
}

Task<> Credentials::signIn()
{
    const Task<> slow = promptWhenSlow();
    const std::function<void(const QString&)> onOutput = [this](const QString& text) { showPrompt(text); };
    Result<Credential> result = co_await m_runner.run(*m_context.user.plugin, m_context.server, onOutput);
    if (result) {
        keep(std::move(*result));
    } else {
        m_failure = result.error();
        m_cached.reset();
    }
    endSignIn();
}

Task<> Credentials::promptWhenSlow()
{
    co_await sleepFor(m_options.timings.quietSignIn);
    // On a terminal the notice would land in the middle of the plugin's own question.
    if (m_prompt.isEmpty() && m_options.terminal == RemoteOptions::Terminal::None)
        showPrompt({});
}

void Credentials::showPrompt(const QString& pluginOutput)
{
    const QString waiting = tr("Waiting for %1 to sign you in.").arg(m_context.user.plugin->command);
    m_prompt = (waiting + u'\n' + pluginOutput).trimmed();
    m_onPromptChanged();
}

void Credentials::endSignIn()
{
    m_prompt.clear();
    m_onPromptChanged();
    m_signedIn.notify();
}

void Credentials::noteAccepted(const Credential& credential)
{
    if (m_cached && credential.generation == m_generation && m_isRenewalUnproven) {
        m_isRenewalUnproven = false;
        m_failure.reset();
    }
}

void Credentials::noteRefused(const Credential& credential)
{
    if (credential.generation != m_generation)
        return;
    m_isRefused = true;
    // The refused credential stays in use, since a server that is starting may come to accept it.
    if (m_isRenewalUnproven && usesPlugin() && !m_failure)
        m_failure = Error{.category = Error::Category::Unauthorized, .message = tr("The server refused the sign-in.")};
}

void Credentials::resume()
{
    m_failure.reset();
    m_isRenewalUnproven = false;
}

void Credentials::forget()
{
    m_signIn = {};
    m_cached.reset();
    m_isRefused = false;
    ++m_generation;
    resume();
    endSignIn();
}

void Credentials::cancel()
{
    if (!m_signIn.isRunning())
        return;
    forget();
    m_failure = Error{.category = Error::Category::Unauthorized,
                      .message = tr("The sign-in was cancelled."),
                      .nextStep = tr("Sign in again when you are ready.")};
}

} // namespace claimboard::cluster
