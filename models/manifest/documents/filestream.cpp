#include "manifest/documents/filestream.h"

#include "base/files.h"
#include "base/mappedfile.h"
#include "base/text.h"
#include "manifest/documents/pieces.h"
#include "manifest/json/jsonreader.h"
#include "manifest/yaml/blockyaml.h"
#include "manifest/yaml/yamlreader.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <span>
#include <thread>
#include <utility>

namespace claimboard {

namespace {

/// Parses a file's pieces on several threads, and hands over each batch of them once all before it are known to be
/// sound. If one is not, or the file cannot be cut, the general reader goes over the whole text: it has the last word
/// on what is an error, and supplies the objects that are still owed.
class FileStream
{
public:
    FileStream(const MappedFile& file, QString name, std::size_t position, const ObjectConsumer& consume,
               const StreamControl& control)
        : m_file(file)
        , m_text(file.bytes().substr(file.bytes().starts_with(utf8ByteOrderMark) ? utf8ByteOrderMark.size() : 0))
        , m_syntax(startsLikeJson(m_text) ? Syntax::Json : Syntax::Yaml)
        , m_name(std::move(name))
        , m_firstPosition(position)
        , m_position(position)
        , m_consume(consume)
        , m_control(control)
    {
    }

    Result<std::size_t> run()
    {
        const auto pieces = cut();
        if (pieces)
            streamPieces(*pieces);
        if (!m_error && (!pieces || m_hasGivenUp)) {
            if (const Result<> streamed = streamWholeText(); !streamed)
                return streamed.error();
        }
        if (m_error)
            return *m_error;
        m_control.reportProgress(1);
        return m_position;
    }

private:
    using Batch = std::span<const Piece>;

    struct ParsedBatch {
        std::vector<Document> objects;
        std::optional<Error> error;
        bool isSound = true;
    };

    /// Whether to go on. Only for the calling thread.
    bool reportOffset(std::size_t offset)
    {
        constexpr double smallestStep = 0.005;
        const double fraction = static_cast<double>(offset) / static_cast<double>(m_text.size() + 1);
        if (fraction >= m_reportedFraction + smallestStep && fraction < 1)
            m_control.reportProgress(m_reportedFraction = fraction);
        return !m_control.stop.stop_requested();
    }

    std::optional<std::vector<Piece>> cut() const
    {
        const bool isUtf16 = m_text.substr(0, pieceBytes).find('\0') != std::string_view::npos;
        if (isUtf16)
            return std::nullopt;
        std::size_t released = 0;
        const auto observer = [&](std::size_t offset) {
            if (offset - released >= limits::mebibyte) {
                m_file.release(m_text.substr(released, offset - released));
                released = offset;
            }
            return !m_control.stop.stop_requested();
        };
        return m_syntax == Syntax::Json ? cutJson(m_text, observer) : cutYaml(m_text, observer);
    }

    static std::string_view textOf(Batch batch)
    {
        return {batch.front().text.data(), batch.back().text.data() + batch.back().text.size()};
    }

    void streamPieces(Batch pieces)
    {
        constexpr std::size_t batchBytes = 2 * pieceBytes;
        while (!pieces.empty()) {
            std::size_t count = 1;
            while (count < pieces.size() && textOf(pieces.first(count)).size() < batchBytes)
                ++count;
            m_batches.push_back(pieces.first(count));
            pieces = pieces.subspan(count);
        }
        constexpr std::size_t mostThreads = 4;
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>({std::thread::hardware_concurrency(), mostThreads, m_batches.size()}))
            helpers.emplace_back([this] { work(false); });
        work(true);
    }

    void work(bool reportsProgress)
    {
        for (std::size_t index = m_nextBatch++; index < m_batches.size(); index = m_nextBatch++) {
            ParsedBatch parsed = parseBatch(m_batches[index]);
            const std::string_view text = textOf(m_batches[index]);
            m_file.release(text);
            auto position = admit(index, parsed);
            if (!position)
                return;
            for (Document& object : parsed.objects)
                m_consume((*position)++, std::move(object));
            if (reportsProgress)
                reportOffset(text.data() + text.size() - m_text.data());
        }
    }

    /// Waits for the batch's turn, and returns the position of its first object unless the stream ends here.
    std::optional<std::size_t> admit(std::size_t index, const ParsedBatch& batch)
    {
        std::unique_lock lock(m_mutex);
        m_turnChanged.wait(lock, [&] { return m_turn == index; });
        ++m_turn;
        m_turnChanged.notify_all();
        if (!m_error && !m_hasGivenUp) {
            m_error = m_control.stop.stop_requested() ? cancelledError() : batch.error;
            m_hasGivenUp = !batch.isSound;
        }
        if (m_error || m_hasGivenUp)
            return std::nullopt;
        return std::exchange(m_position, m_position + batch.objects.size());
    }

    ParsedBatch parseBatch(Batch batch) const
    {
        ParsedBatch result;
        for (const Piece& piece : batch) {
            auto parsed = parsePiece(piece);
            if (!parsed)
                return {.isSound = false};
            auto objects = collectObjects(std::move(*parsed), piece.itemType);
            if (!objects)
                return {.error = objects.error()};
            std::ranges::move(*objects, std::back_inserter(result.objects));
        }
        return result;
    }

    std::optional<ParsedText> parsePiece(const Piece& piece) const
    {
        const bool needsBrackets = piece.holdsItems && m_syntax == Syntax::Json;
        const auto source =
            SourceText::decode(needsBrackets ? concat("[", piece.text, "]") : std::string(piece.text),
                               {.file = m_name, .line = piece.line, .column = piece.column - (needsBrackets ? 1 : 0)});
        if (!source)
            return std::nullopt;

        std::vector<RawDocument> documents;
        const std::string_view text = (*source)->text();
        if (auto value = m_syntax == Syntax::Json ? tryParseJson(text) : tryParseBlockYaml(text)) {
            documents.push_back({std::move(*value)});
        } else {
            // A large piece is left to the general reader, which reports progress and can be cancelled.
            if (m_syntax == Syntax::Json || text.size() > limits::mebibyte)
                return std::nullopt;
            auto read = readYaml(**source, Aliases::Refuse);
            if (!read)
                return std::nullopt;
            documents = std::move(*read);
        }
        if (piece.holdsItems && (documents.size() != 1 || !documents.front().value.isArray()))
            return std::nullopt;
        return parsedAs(m_syntax, std::move(documents), *source);
    }

    Result<> streamWholeText()
    {
        if (m_control.stop.stop_requested())
            return cancelledError();
        std::string bytes(m_file.bytes());
        m_file.release(m_file.bytes());
        auto parsed = parseText(std::move(bytes), m_name, [this](std::size_t offset) { return reportOffset(offset); });
        if (!parsed)
            return parsed.error();
        auto objects = collectObjects(std::move(*parsed));
        if (!objects)
            return objects.error();
        for (; m_position - m_firstPosition < objects->size(); ++m_position) {
            if (m_control.stop.stop_requested())
                return cancelledError();
            m_consume(m_position, std::move((*objects)[m_position - m_firstPosition]));
        }
        return {};
    }

    const MappedFile& m_file;
    const std::string_view m_text;
    const Syntax m_syntax;
    const QString m_name;
    const std::size_t m_firstPosition;
    std::size_t m_position;
    const ObjectConsumer& m_consume;
    const StreamControl& m_control;
    double m_reportedFraction = 0;

    std::vector<Batch> m_batches;
    std::atomic<std::size_t> m_nextBatch = 0;

    std::mutex m_mutex; ///< Guards m_position and what follows, while helpers run.
    std::condition_variable m_turnChanged;
    std::size_t m_turn = 0;
    std::optional<Error> m_error;
    bool m_hasGivenUp = false;
};

} // namespace

Result<std::size_t> streamFile(const QString& path, std::size_t position, const ObjectConsumer& consume,
                               const StreamControl& control)
{
    const auto file = MappedFile::open(path);
    if (!file)
        return file.error();
    return FileStream(*file, displayNameOfFile(path), position, consume, control).run();
}

} // namespace claimboard
