#include "base/atom.h"

#include <array>
#include <mutex>
#include <unordered_set>

namespace claimboard {

namespace {

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

const std::string* internInSharedTable(std::string_view text)
{
    // Never destroyed: threads and other statics may still hold atoms at exit.
    static auto* const texts = new std::unordered_set<std::string, TextHash, std::equal_to<>>;
    static std::mutex mutex;

    const std::scoped_lock lock(mutex);
    const auto found = texts->find(text);
    return found != texts->end() ? &*found : &*texts->emplace(text).first;
}

} // namespace

Atom::Atom(std::string_view text)
{
    if (text.empty())
        return;
    // Parsers meet the same few hundred names again and again; this keeps them off the lock.
    thread_local std::array<const std::string*, 2048> recent{};
    const std::string*& slot = recent[TextHash()(text) % recent.size()];
    if (!slot || *slot != text)
        slot = internInSharedTable(text);
    m_text = slot;
}

} // namespace claimboard
