/** A class's cards, on paper to be cut up. */

import type { JSX } from "preact";
import { purposeOfClass } from "../../model/classroom/link-purpose";
import { packCard } from "../../model/people/card-link";
import { cardOfPupil, classTable, listPupils } from "../../model/rosters/classes";
import { nameInList } from "../../model/rosters/name-list";
import { toLink } from "../../ui/links";
import { Page } from "../../ui/page";
import { inPages, Paper, Sheets } from "../../ui/paper/paper";
import { PrintButton } from "../../ui/paper/print-button";
import { PLACES } from "../../ui/places";
import { AddressQuestion } from "../../ui/share/address-question";
import { QrCode } from "../../ui/share/qr-code";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { useLoaded } from "../../ui/use-loaded";
import { coachAddress } from "./addresses";
import css from "./cards.css?inline";
import { COACH_MESSAGES } from "./messages";

const CARDS_PER_PAGE = 10;

export function CardsPage({ id }: { id: string }): JSX.Element {
  const site = useSite();
  const { database } = site.store;
  const texts = useTranslation(COACH_MESSAGES).class;
  const [title, pupils] = [classTable(database).get(id)?.title || texts.untitled, listPupils(database, id)];
  const packAll = () =>
    Promise.all(
      pupils.map(async (pupil) => ({
        name: nameInList(pupil),
        card: await packCard(cardOfPupil(database, id, pupil)),
      })),
    );
  const cards =
    useLoaded(packAll, pupils.map((pupil) => pupil.id + nameInList(pupil) + pupil.secret).join()) ?? [];
  const purpose = purposeOfClass(database, id);
  const hasAddress = toLink(site, {}, purpose) !== null;
  return (
    <Page title={texts.printCards} section="more" place={PLACES.print} layout="wide">
      <BackLink to={coachAddress("class", id)} label={title} />
      <div class="form">{hasAddress ? <PrintButton isReady={cards.length > 0} /> : <AddressQuestion />}</div>
      <Sheets css={css}>
        {inPages(hasAddress ? cards : [], CARDS_PER_PAGE).map((page, i) => (
          <Paper key={i} title={title} note="Sinapsis">
            <div class="pupil-cards">
              {page.map(({ name, card }) => (
                <div key={card}>
                  <QrCode link={toLink(site, { card }, purpose) ?? ""} label={name} />
                  <p>
                    <b>{name}</b>
                    {texts.onCard}
                  </p>
                </div>
              ))}
            </div>
          </Paper>
        ))}
      </Sheets>
    </Page>
  );
}
