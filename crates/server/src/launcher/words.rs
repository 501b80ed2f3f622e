//! What the launcher says where the site cannot. It does not know the reader's language, and so uses all four.

struct Words {
    language: &'static str,
    running: &'static str,
    failed: &'static str,
    advice: &'static str,
}

const WORDS: [Words; 4] = [
    Words {
        language: "es",
        running: "Sinapsis está en marcha. Deja esta ventana abierta durante la clase, y ciérrala para pararlo.",
        failed: "Sinapsis no ha podido arrancar",
        advice: "No se ha borrado nada. Reinicia el ordenador y abre la versión más reciente que tengas. Si vuelve a \
                 pasar, enseña el mensaje del recuadro a quien se ocupe de los ordenadores.",
    },
    Words {
        language: "en",
        running: "Sinapsis is running. Leave this window open during the lesson, and close it to stop.",
        failed: "Sinapsis could not start",
        advice: "Nothing has been deleted. Restart the computer, and open the newest version that you have. If it \
                 happens again, show the message in the box to whoever looks after your computers.",
    },
    Words {
        language: "pt",
        running: "O Sinapsis está a funcionar. Deixa esta janela aberta durante a aula, e fecha-a para o parar.",
        failed: "O Sinapsis não conseguiu arrancar",
        advice: "Nada foi apagado. Reinicia o computador e abre a versão mais recente que tiveres. Se voltar a \
                 acontecer, mostra a mensagem da caixa a quem trata dos computadores.",
    },
    Words {
        language: "fr",
        running: "Sinapsis est en marche. Laisse cette fenêtre ouverte pendant la séance, et ferme-la pour l’arrêter.",
        failed: "Sinapsis n’a pas pu démarrer",
        advice: "Rien n’a été effacé. Redémarre l’ordinateur et ouvre la version la plus récente que tu as. Si cela \
                 recommence, montre le message encadré à la personne qui s’occupe des ordinateurs.",
    },
];

pub fn window_text(page: &str) -> String {
    format!("{}\n\n{page}", WORDS.map(|words| words.running).join("\n"))
}

pub fn failure_page(cause: &str) -> String {
    let cause = cause.replace('&', "&amp;").replace('<', "&lt;");
    let sections = WORDS.map(|Words { language, failed, advice, .. }| {
        format!("<section lang={language}><h2>{failed}</h2><p>{advice}</p></section>")
    });
    format!(
        "<!doctype html><html lang=en><meta name=viewport content='width=device-width'><title>Sinapsis</title>\
         <style>:root{{color-scheme:light dark;font:100%/1.4 system-ui;max-width:38em;margin:auto;padding:1em}}\
         h2{{font-size:1.1em}}samp{{display:block;border:2px solid;border-radius:12px;padding:1em;\
         overflow-wrap:anywhere}}</style><main><h1>Sinapsis</h1><samp>{cause}</samp>{}</main>",
        sections.concat()
    )
}
