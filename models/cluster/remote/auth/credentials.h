#pragma once

#include "cluster/remote/async/waiting.h"
#include "cluster/remote/auth/pluginrunner.h"

namespace claimboard::cluster {

/// Gives every request of one context its credential, and renews that when the server refuses it.
///
/// Concurrent requests share one run of the plugin. When it fails, or the server refuses what it has just renewed, it
/// is not run again before resume(): unattended, it could open a browser tab with each retry.
class Credentials
{
    Q_DECLARE_TR_FUNCTIONS(Credentials)

public:
    /// The context and options must outlive it. Call forget() after changing the context.
    Credentials(const KubeContext& context, const RemoteOptions& options, std::function<void()> onPromptChanged);

    Task<Result<Credential>> current();
    /// The last credential, however old, without running anything.
    Credential latest() const { return m_cached.value_or(Credential()); }
    void noteAccepted(const Credential& credential);
    void noteRefused(const Credential& credential);

    /// Lets a failed plugin run again.
    void resume();
    /// Drops the cached credential and any running sign-in, after the context has changed.
    void forget();
    void cancel();

    bool isSigningIn() const { return m_signIn.isRunning(); }
    /// What to tell the user while a plugin takes its time, or nothing.
    QString prompt() const { return m_prompt; }

private:
    bool usesPlugin() const;
    bool isFresh() const;
    Result<Credential> readStored() const;
    Result<std::string> storedToken() const;
    void keep(Credential credential);
    Task<> signIn();
    Task<> promptWhenSlow();
    void showPrompt(const QString& pluginOutput);
    void endSignIn();

    const KubeContext& m_context;
    const RemoteOptions& m_options;
    std::function<void()> m_onPromptChanged;
    PluginRunner m_runner;
    std::optional<Credential> m_cached;
    int m_generation = 0;
    bool m_isRefused = false;
    bool m_isRenewalUnproven = false;
    std::optional<Error> m_failure;
    QString m_prompt;
    Condition m_signedIn;
    Task<> m_signIn;
};

} // namespace claimboard::cluster
