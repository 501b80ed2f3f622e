//! Tables with a header, and columns that hold no moves.

use sinapsis::notation;

use crate::spellings::assert_all_give;

const RECORD: &str = "classic: b2 b3 d3";

#[test]
fn a_column_of_names_is_passed_over_whatever_they_look_like() {
    let tables = [
        "Jogada;Jogador;De;Para\n1;~;b2;b3\n2;Rui;b3;d3",
        "From;Player;To\nb2;~;b3\nb3;~;d3",
        "#;Coup;Joueur\n1;b2b3!;Zoé\n2;d3;~",
        "Nombre;Casilla;Líneas;Dirección\n~;b2;1;arriba\nEva;b3;2;derecha",
        "Cell;Lines;Direction;Name\nb2;1;N;~\nb3;2;E;~",
        "Casa;Pontos;Jogador\nb2;1;~\nb3;2;~\nd3;1;~",
    ];
    let names = [
        "Inês",
        "Bas",
        "D",
        "Cima",
        "J1",
        "B2",
        "C3PO",
        "R2-D2",
        "Ana!",
        "7",
        "1-0",
        "Faísca",
        "🙂",
        "\"Sá; \"\"Zé\"\"\"",
        "\"Zé",
        "",
    ];
    for (table, name) in tables.into_iter().flat_map(|table| names.map(|name| (table, name))) {
        let table = table.replace('~', name);
        assert_all_give(RECORD, [";", ",", "\t", "|"].map(|delimiter| table.replace(';', delimiter)));
    }
}

#[test]
fn times_remarks_and_repeated_facts_are_passed_over() {
    assert_all_give(
        RECORD,
        [
            "Final, 12/05\r\n\r\nN;Hora;De;Para;Tempo\r\n1;19:30;b2;b3;2\r\n2;19:31;b3;d3;1,5\r\n;;;;\r\n",
            "From,To,Comment\nb2,b3,\"a3 was better,\nor b4\"\nb3,d3,a1",
            "N,Name,From,To\n1,\"Inês\nSá\",b2,b3\n2,Rui,b3,d3",
            "De;Para\nb2;b3;melhor era a3\nb3;d3;?",
            "From;To;Lines;Direction\nb2;b3;1;up\nb3;d3;2;right",
            "Zug;Spieler;Von;Nach\n1;Jörg;b2;b3\n2;Uwe;;d3",
            "Para;Jogador;De\nb3;Inês;b2\nd3;Rui;b3",
            "| # | Player | Move |\n|---|---|---|\n| 1 | Ana | b2-b3 |\n| 2 | Rui | b3-d3 |",
            "Nº  Jogador  De  Para\n1   Inês     b2  b3\n2   Rui      b3  d3",
            "Round;Player 1;Player 2;Time\n1;b2-b3;d3;0:12",
            "Jogada;Jogador;De;Para\n1;Inês;b2;b3\n2;b3;d3",
        ],
    );
    assert_all_give("classic: b2 b3", ["From;To;Lines;Direction\nb2;b3;1;up", "Mesa;De;Para\nA2;b2;b3"]);
    assert_all_give(RECORD, ["Sala 3, de 5 a 6, notas\nb2, b3, d3"]);
    assert_all_give("faisca: b2 b3 d3", ["Jogo;De;Para\nFaísca;b2;b3\nFaísca;b3;d3"]);
}

#[test]
fn moves_are_read_whatever_their_columns_are_called() {
    assert_all_give(
        RECORD,
        [
            "Player 1;Lance\nb2-b3;b3-d3",
            "A. Silva;De Sousa\nb2-b3;d3",
            "Ana;Mesa\nb2-b3;d3",
            "Name;To;Name;To\nb2;b3;b3;d3",
            "From;To;Notes\n1;b2;b3\n2;b3;d3",
            "Cell;Notes\nb2;b3\nb3;d3",
            "Club;Final;Room 3\nb2;b3;d3",
            "Coup;Joueur\nb2b3;Zoé\nd3;Luc",
        ],
    );
}

#[test]
fn nothing_that_may_be_a_move_is_passed_over() {
    for (text, code, part) in [
        ("N;Jogador;De;Para\n1;Inês;b2;b3\n2;Rui;b3;dd3", "unreadable", "dd3"),
        ("N;Jogador;De;Para\n1;Inês;b2;b3\n2;Rui;c3;d3", "wrong-cell", "c3;d3"),
        ("N;Jogador;De;Para\n1;Inês;b2;b3\n2;Rui b3 d3;;", "unreadable", "Rui"),
        ("N;Jogador;De;Para\n1;Inês;b2;b3\nthanks", "unreadable", "thanks"),
        ("N;Jogador;De;Para\n1;Inês;b2;b3\n2;Rui;#REF!;d3", "unreadable", "#REF!"),
        ("Para;De\nb3;b2\nd3;c3\nd1;d3", "wrong-cell", "d3;c3"),
        ("Cell;Lines;Direction\nb2;1;oben\nb3;2;rechts", "unreadable", "oben"),
        ("x;y;z\nb2;1;up\nb3;2;rigth", "unreadable", "rigth"),
        ("x;y\nb2;nach b3\nb3;nach d3", "unreadable", "nach"),
        ("Ana, Rui\nb2 b3, dd3", "unreadable", "dd3"),
        ("1;Inês;b2;b3", "unreadable", "Inês"),
    ] {
        let error = notation::read(text, None).expect_err(text);
        assert_eq!((error.code(), error.text.as_deref()), (code, Some(part)), "{text:?}");
    }
}
